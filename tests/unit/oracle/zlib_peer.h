// permessage-deflate (RFC 7692 section 7.2) on plain zlib, through its documented calls only.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#define ZLIB_CONST
#include <zlib.h>

namespace wsframe::test {

class ZlibSender {
public:
    explicit ZlibSender(int window_bits = 15, int level = Z_DEFAULT_COMPRESSION);
    ZlibSender(const ZlibSender &) = delete;
    ZlibSender &operator=(const ZlibSender &) = delete;
    ~ZlibSender() { deflateEnd(&stream_); }

    /// The payload of one message. It may refer to earlier ones, until `forget` is called.
    std::string compress(std::string_view message);
    void forget() { deflateReset(&stream_); }

private:
    z_stream stream_{};
};

/// Inflates one message. Output is asked for a byte at a time, so that zlib refuses any match beyond the window.
class ZlibReceiver {
public:
    ZlibReceiver(std::string_view history, int window_bits);
    ZlibReceiver(const ZlibReceiver &) = delete;
    ZlibReceiver &operator=(const ZlibReceiver &) = delete;
    ~ZlibReceiver() { inflateEnd(&stream_); }

    /// Appends to `text`, and stops once that is longer than `limit`. False if the data is corrupt.
    bool add(std::string_view compressed, std::string &text, size_t limit = SIZE_MAX);

    /// Adds the four bytes that the sender left off. False unless a block ends there.
    bool finish(std::string &text, size_t limit = SIZE_MAX);

    /// Whether it stopped at a set of Huffman codes that is incomplete or over-subscribed.
    bool refused_code_set() const;

private:
    void restart();

    z_stream stream_{};
    std::string seen_;
    bool between_streams_ = true;
    bool between_blocks_ = false;
};

} // namespace wsframe::test
