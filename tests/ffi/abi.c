// The C ABI as a C program sees it. The frames are the examples of RFC 6455 section 5.7.

#include "src/capi/wsframe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// A literal's bytes and their count, as two arguments.
#define BYTES(literal) literal, sizeof literal - 1
#define KEY "\x37\xfa\x21\x3d"
#define MASKED_PAYLOAD "\x7f\x9f\x4d\x51\x58"
#define MASKED_HELLO "\x81\x85" KEY MASKED_PAYLOAD

static int failures;

static void check(bool holds, const char *behaviour)
{
    printf("%s %s\n", holds ? "PASS" : "FAIL", behaviour);
    failures += !holds;
}

static int64_t parse(const char *bytes, size_t size)
{
    wsframe_header header;
    char payload[16];
    return wsframe_parse_frame(bytes, size, &header, payload, sizeof payload);
}

static void parses(void)
{
    wsframe_header header;
    char payload[] = "......";
    check(wsframe_parse_frame(BYTES(MASKED_HELLO), &header, payload, 4) == WSFRAME_BUFFER_TOO_SMALL &&
              strcmp(payload, "......") == 0,
          "A payload that does not fit is not written");
    check(wsframe_parse_frame(BYTES(MASKED_HELLO), &header, payload, 5) == 5 && strcmp(payload, "Hello.") == 0,
          "A payload is unmasked into a buffer of just its size");
    check(header.opcode == WSFRAME_TEXT && header.flags == WSFRAME_FIN && header.header_size == 6 &&
              header.payload_size == 5 && header.masked && memcmp(header.masking_key, KEY, 4) == 0,
          "The header is reported");
    check(wsframe_parse_frame(BYTES("\x89\x00"), &header, NULL, 0) == 0 && header.opcode == WSFRAME_PING &&
              !header.masked,
          "An empty payload needs no buffer");
    check(wsframe_parse_header(BYTES("\x52\x7f\0\0\0\0\0\1\0\0"), &header) == WSFRAME_OK &&
              header.payload_size == 65536 && header.header_size == 10 && header.opcode == WSFRAME_BINARY &&
              header.flags == (WSFRAME_RSV1 | WSFRAME_RSV3),
          "A header is read before its payload has come");
    check(wsframe_parse_header(BYTES("\x82\x7e\x01"), &header) == WSFRAME_INCOMPLETE_FRAME &&
              wsframe_parse_header(BYTES("\x82\x7e\0\1"), &header) == WSFRAME_NON_MINIMAL_LENGTH &&
              wsframe_parse_header(BYTES("\x89\x7e\1\0"), &header) == WSFRAME_CONTROL_FRAME_TOO_BIG,
          "A header is checked by itself");
    check(wsframe_frame_size(NULL, 0) == 0 && wsframe_frame_size(BYTES("\x82\x7e\x01")) == 0 &&
              wsframe_frame_size(BYTES("\x82\x7e\x01\x00")) == 260,
          "A frame's size is known once its header is whole");
}

static void names_errors(void)
{
    const struct {
        int64_t result;
        const char *name;
        int error;
        int close_code;
    } cases[] = {
        {parse(BYTES("\x83\x00")), "ReservedOpcode", WSFRAME_RESERVED_OPCODE, 1002},
        {parse(BYTES("\x81\x7e\0\1A")), "NonMinimalLength", WSFRAME_NON_MINIMAL_LENGTH, 1002},
        {parse(BYTES("\x82\x7f\x80\0\0\0\0\0\0\0")), "InvalidLength", WSFRAME_INVALID_LENGTH, 1002},
        {parse(BYTES("\x09\x00")), "FragmentedControlFrame", WSFRAME_FRAGMENTED_CONTROL_FRAME, 1002},
        {parse(BYTES("\x89\x7e\0\x7e")), "ControlFrameTooBig", WSFRAME_CONTROL_FRAME_TOO_BIG, 1002},
        {parse(BYTES("\x88\x01\x03")), "InvalidClosePayload", WSFRAME_INVALID_CLOSE_PAYLOAD, 1002},
        {parse(BYTES("\x88\x02\x03\xed")), "InvalidCloseCode", WSFRAME_INVALID_CLOSE_CODE, 1002},
        {parse(BYTES("\x81\x01\xff")), "InvalidUtf8", WSFRAME_INVALID_UTF8, 1007},
        {parse(BYTES("\x81\x01")), "IncompleteFrame", WSFRAME_INCOMPLETE_FRAME, 1002},
        {parse(BYTES("\x81\x00\x00")), "TrailingBytes", WSFRAME_TRAILING_BYTES, 1002},
        {wsframe_frame_size(BYTES("\x82\x7f\x7f\xff\xff\xff\xff\xff\xff\xff")), "MessageTooBig",
         WSFRAME_MESSAGE_TOO_BIG, 1009},
        {parse(BYTES("\x81\x11seventeen letters")), "BufferTooSmall", WSFRAME_BUFFER_TOO_SMALL, 1011},
        {wsframe_build_frame(WSFRAME_TEXT, 1, NULL, NULL, 0, NULL, 0), "UnknownFlags", WSFRAME_UNKNOWN_FLAGS, 1011},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const int error = cases[i].error;
        char behaviour[80];
        snprintf(behaviour, sizeof behaviour, "%s has its code, name, message and close code", cases[i].name);
        check(cases[i].result == error && strcmp(wsframe_error_name(error), cases[i].name) == 0 &&
                  *wsframe_error_message(error) != '\0' && wsframe_error_close_code(error) == cases[i].close_code,
              behaviour);
    }
    check(strcmp(wsframe_error_name(1), "Unknown") == 0 && strcmp(wsframe_error_name(INT32_MIN), "Unknown") == 0,
          "A number that is no error code is named Unknown");
}

static void builds(void)
{
    char out[] = "............";
    check(wsframe_build_frame(WSFRAME_TEXT, WSFRAME_FIN, KEY, BYTES("Hello"), out, 10) == WSFRAME_BUFFER_TOO_SMALL &&
              wsframe_build_frame(WSFRAME_TEXT, WSFRAME_FIN, KEY, "", SIZE_MAX, out, 10) == WSFRAME_BUFFER_TOO_SMALL &&
              strcmp(out, "............") == 0,
          "A frame that does not fit is not written");
    check(wsframe_build_frame(WSFRAME_TEXT, WSFRAME_FIN, KEY, BYTES("Hello"), out, 11) == 11 &&
              strcmp(out, MASKED_HELLO ".") == 0,
          "A masked frame is built in a buffer of just its size");
    check(wsframe_build_frame(WSFRAME_TEXT, 0, NULL, BYTES("Hel"), out, sizeof out) == 5 &&
              memcmp(out, "\x01\x03Hel", 5) == 0,
          "An unmasked fragment is built");
    check(wsframe_build_frame(0x11, 0, NULL, NULL, 0, out, sizeof out) == WSFRAME_RESERVED_OPCODE &&
              wsframe_build_frame(WSFRAME_TEXT, WSFRAME_FIN, KEY, BYTES("\xff"), out, sizeof out) ==
                  WSFRAME_INVALID_UTF8,
          "A frame that a peer would refuse is not built");
}

static void masks(void)
{
    char out[] = ".....";
    wsframe_mask(MASKED_PAYLOAD, 3, KEY, 0, out);
    wsframe_mask(&MASKED_PAYLOAD[3], 2, KEY, 3, out + 3);
    check(strcmp(out, "Hello") == 0, "Unmasking resumes at an offset");

    char bytes[10001];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (char)(i % 101);
    }
    wsframe_mask(bytes, sizeof bytes, KEY, 5, bytes);
    bool right = true;
    for (size_t i = 0; i < sizeof bytes; i++) {
        right = right && bytes[i] == (char)((char)(i % 101) ^ KEY[(i + 5) % 4]);
    }
    check(right, "Bytes are masked in place");
}

static void checks_utf8(void)
{
    wsframe_utf8 state = {0};
    check(wsframe_utf8_check(&state, BYTES("a\xf0\x9f"), false) == WSFRAME_OK &&
              wsframe_utf8_check(&state, NULL, 0, false) == WSFRAME_OK &&
              wsframe_utf8_check(&state, BYTES("\x98\x80"), true) == WSFRAME_OK,
          "A character may be split between pieces");
    check(wsframe_utf8_check(&state, BYTES("\xe3\x81"), true) == WSFRAME_INVALID_UTF8,
          "A text may not end inside a character");
    check(wsframe_utf8_check(&state, BYTES("\xed\xa0"), false) == WSFRAME_INVALID_UTF8 &&
              wsframe_utf8_check(&state, BYTES("\x80"), true) == WSFRAME_INVALID_UTF8,
          "A surrogate fails at its second byte, and the text stays failed");
    check(wsframe_utf8_check(&state, BYTES("a"), true) == WSFRAME_OK, "Another text may follow a last piece");
}

int main(void)
{
    check(wsframe_abi_version() == WSFRAME_ABI_VERSION, "The library has the header's version");
    parses();
    names_errors();
    builds();
    masks();
    checks_utf8();
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
