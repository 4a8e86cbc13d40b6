# The core without PHP. tools/lib/core.sh runs this in a build directory, with ROOT and FLAGS set.
#
#   unit            the tests, with Highway and ISA-L
#   unit-portable   with neither
#   fuzz-NAME       tests/fuzz/NAME.cpp under libFuzzer
#   core.dll        the portable core with its templates instantiated, to see that it links on Windows

objects = $(patsubst $(ROOT)/%.cpp,%.o,$(wildcard $(addprefix $(ROOT)/,$(1))))

# Only these two files depend on which libraries are there, so the programs share every other object.
kernel := src/core/simd/kernel
workspace := src/core/deflate/workspace
highway := src/core/simd/highway.o
isal := src/core/deflate/isal_engine.o

shared := $(filter-out $(kernel).o $(workspace).o $(highway) $(isal),\
    $(call objects,src/core/*/*.cpp tests/unit/*/*.cpp))
with_highway := $(kernel).with.o $(highway)
with_isal := $(workspace).with.o $(isal)
tests := $(call objects,tests/unit/*.cpp)

optimize := -O2
compile = $(CXX) -std=c++17 -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS -MMD -MP -I$(ROOT) \
    $(optimize) $(CPPFLAGS) $(extra) $(FLAGS) -c $< -o $@
link = $(CXX) $(FLAGS) $(LDFLAGS) $^ -o $@

unit: $(tests) $(shared) $(with_highway) $(with_isal)
	$(link) $(shell pkg-config --libs catch2 libhwy libisal) -lz

unit-portable: $(tests) $(shared) $(kernel).o $(workspace).o
	$(link) $(shell pkg-config --libs catch2) -lz

core.dll: $(shared) $(kernel).o $(workspace).o
	$(link) -shared -lz

fuzz-%: tests/fuzz/%.o tests/fuzz/main.o $(shared) $(with_highway) $(with_isal)
	$(link) -fsanitize=fuzzer $(shell pkg-config --libs libhwy libisal) -lz

# Catch2's macros are slow to optimize, and the loops that matter are in support/.
$(tests): optimize := -O0
$(highway) $(isal): extra = $(patsubst -I%,-isystem%,$(shell pkg-config --cflags libhwy libisal))

vpath %.cpp $(ROOT)

%.with.o: %.cpp
	mkdir -p $(@D)
	$(compile) -DWSFRAME_HAVE_HIGHWAY -DWSFRAME_HAVE_ISAL

%.o: %.cpp
	mkdir -p $(@D)
	$(compile)

.SECONDARY:
-include $(shell find . -name '*.d')
