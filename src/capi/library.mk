# libwsframe.so. tools/build-library runs this in a build directory, with ROOT set.

CXXFLAGS ?= -O2
sources := $(wildcard $(ROOT)/src/capi/*.cpp) $(ROOT)/src/core/simd/kernel.cpp
flags := -std=c++17 -fPIC -fno-exceptions -fno-rtti -fvisibility=hidden -fvisibility-inlines-hidden -I$(ROOT)

ifeq ($(shell pkg-config --exists 'libhwy >= 1.0.3' && echo found),found)
sources += $(ROOT)/src/core/simd/highway.cpp
flags += -DWSFRAME_HAVE_HIGHWAY $(shell pkg-config --cflags libhwy)
libraries := $(shell pkg-config --libs libhwy)
else
$(warning libhwy >= 1.0.3 was not found: install it (Debian: libhwy-dev) for vector masking and UTF-8 checks)
endif

objects := $(patsubst $(ROOT)/%.cpp,%.o,$(sources))
exports := $(ROOT)/src/capi/exports.map

libwsframe.so: $(objects) $(exports)
	$(CXX) -shared $(CXXFLAGS) $(LDFLAGS) -Wl,-soname,$@ -Wl,--no-undefined -Wl,--version-script=$(exports) \
	    $(objects) $(libraries) -o $@

$(objects): %.o: $(ROOT)/%.cpp flags.txt
	mkdir -p $(@D)
	$(CXX) $(flags) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

# Rewritten only when the flags change, as they do once Highway has been installed.
flags.txt: FORCE
	echo '$(CXX) $(flags) $(CPPFLAGS) $(CXXFLAGS)' >$@.new
	cmp -s $@.new $@ || cp $@.new $@

.PHONY: FORCE
-include $(objects:.o=.d)
