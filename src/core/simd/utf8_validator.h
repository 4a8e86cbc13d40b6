// UTF-8 that arrives in pieces (RFC 6455 section 8.1). Whole characters go to the kernel, split ones to Utf8State.
#pragma once

#include "kernel.h"
#include "utf8_state.h"

namespace wsframe::simd {

/// Each call returns false as soon as the text so far cannot begin a valid one.
class Utf8Validator {
public:
    bool check(std::string_view piece)
    {
        return scan(
            piece, {}, [](size_t /*at*/, char /*byte*/) {},
            [](size_t /*at*/, std::string_view characters) { return is_utf8(characters); });
    }

    bool unmask(char *out, std::string_view piece, MaskingKey key)
    {
        return scan(
            piece, key, [out](size_t at, char byte) { out[at] = byte; },
            [out, key](size_t at, std::string_view characters) {
                return unmask_text(out + at, characters, key.at(at));
            });
    }

    bool complete() const { return state_.complete(); }

private:
    template <class OnByte, class OnCharacters>
    bool scan(std::string_view piece, MaskingKey key, OnByte on_byte, OnCharacters on_characters)
    {
        const auto step = [&](size_t at) {
            const char byte = key.apply(piece[at], at);
            on_byte(at, byte);
            return state_.step(octet(byte));
        };
        size_t at = 0;
        for (; at < piece.size() && !state_.complete(); at++) {
            if (!step(at)) {
                return false;
            }
        }
        std::string_view characters(piece.data() + at, piece.size() - at);
        characters.remove_suffix(unfinished_size(characters, key.at(at)));
        if (!on_characters(at, characters)) {
            return false;
        }
        for (at += characters.size(); at < piece.size(); at++) {
            if (!step(at)) {
                return false;
            }
        }
        return true;
    }

    Utf8State state_;
};

} // namespace wsframe::simd
