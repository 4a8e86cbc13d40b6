#define FFI_SCOPE "wsframe"
#define FFI_LIB "libwsframe.so"

// The C ABI of wsframe: RFC 6455 frames, masking and UTF-8 checks, on the caller's buffers.
//
// Nothing here allocates or keeps a pointer, and any thread may call it. A negative result is a wsframe_error, and
// leaves the output unspecified. An output must not overlap an input, except as wsframe_mask() allows.
//
// PHP's FFI reads this file too. It wants the two macros above first, and skips every other directive, so constants
// are enumerators and nothing is conditional. From C++, include it inside extern "C" { }.

#ifndef WSFRAME_H
#define WSFRAME_H

// NOLINTBEGIN(modernize-*): this is C.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    /// Changes whenever a declaration here does, other than by addition.
    WSFRAME_ABI_VERSION = 1,
    /// A frame is never longer than its payload by more than this.
    WSFRAME_MAX_HEADER_SIZE = 14
};

enum wsframe_opcode {
    WSFRAME_CONTINUATION = 0,
    WSFRAME_TEXT = 1,
    WSFRAME_BINARY = 2,
    WSFRAME_CLOSE = 8,
    WSFRAME_PING = 9,
    WSFRAME_PONG = 10
};

enum wsframe_flag { WSFRAME_FIN = 0x80, WSFRAME_RSV1 = 0x40, WSFRAME_RSV2 = 0x20, WSFRAME_RSV3 = 0x10 };

enum wsframe_error {
    WSFRAME_OK = 0,

    // The frame breaks a rule. The gaps are rules that only a whole connection can judge.
    WSFRAME_RESERVED_OPCODE = -2,
    WSFRAME_NON_MINIMAL_LENGTH = -5,
    WSFRAME_INVALID_LENGTH = -6,
    WSFRAME_FRAGMENTED_CONTROL_FRAME = -7,
    WSFRAME_CONTROL_FRAME_TOO_BIG = -8,
    WSFRAME_INVALID_CLOSE_PAYLOAD = -11,
    WSFRAME_INVALID_CLOSE_CODE = -12,
    WSFRAME_INVALID_UTF8 = -13,
    WSFRAME_MESSAGE_TOO_BIG = -15,
    WSFRAME_INCOMPLETE_FRAME = -17,
    WSFRAME_TRAILING_BYTES = -18,

    // The call is wrong.
    WSFRAME_BUFFER_TOO_SMALL = -100,
    WSFRAME_UNKNOWN_FLAGS = -101
};

typedef struct wsframe_header {
    uint64_t payload_size;
    uint8_t header_size;
    uint8_t opcode;
    uint8_t flags;
    bool masked;
    char masking_key[4]; ///< Zeros in an unmasked frame.
} wsframe_header;

/// A UTF-8 check in progress. All zeros is the start of a text.
typedef struct wsframe_utf8 {
    uint32_t opaque[2];
} wsframe_utf8;

/// The WSFRAME_ABI_VERSION that the library was built with.
int wsframe_abi_version(void);

/// The instruction set chosen for this CPU, such as "AVX2", or "portable".
const char *wsframe_kernel(void);

/// Such as "InvalidUtf8". A broken rule has the name of its WsFrame\Violation.
const char *wsframe_error_name(int error);
const char *wsframe_error_message(int error);

/// The code of the Close frame that answers the error: 1011 where the peer is not at fault.
int wsframe_error_close_code(int error);

/// The size, header included, of the frame that `bytes` begins with; 0 until its header is whole.
int64_t wsframe_frame_size(const char *bytes, size_t size);

/// Reads and checks the header that `bytes` begins with, for a caller that takes the payload in pieces.
int wsframe_parse_header(const char *bytes, size_t size, wsframe_header *header);

/// Parses exactly one frame, unmasks its payload into `payload` and returns the payload's size. A `capacity` of
/// `size` is always enough. The frame is checked as far as it can be alone: RSV bits and the mask are only reported.
int64_t wsframe_parse_frame(const char *bytes, size_t size, wsframe_header *header, char *payload, size_t capacity);

/// Writes one frame that wsframe_parse_frame() would accept, and returns its size.
/// `masking_key` is NULL, or four bytes. A client must draw them from a CSPRNG for each frame.
int64_t wsframe_build_frame(int opcode, int flags, const char *masking_key, const char *payload, size_t size, char *out,
                            size_t capacity);

/// Masks or unmasks `size` bytes that lie `offset` bytes into a payload. `out` may equal `bytes`.
void wsframe_mask(const char *bytes, size_t size, const char *masking_key, uint64_t offset, char *out);

/// Checks the next piece of a text, which may be split anywhere. It fails at the first piece that no valid text could
/// have, and from then on. A `last` piece must end a character, and leaves `state` ready for another text.
int wsframe_utf8_check(wsframe_utf8 *state, const char *bytes, size_t size, bool last);

// NOLINTEND(modernize-*)
#endif
