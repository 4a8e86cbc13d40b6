#include "parameters.h"

#include "../handshake/field_values.h"

namespace wsframe::deflate {
namespace {

using handshake::ExtensionParameter;
using handshake::ExtensionScanner;

constexpr std::string_view extension_name = "permessage-deflate";
constexpr std::string_view server_no_context_takeover = "server_no_context_takeover";
constexpr std::string_view client_no_context_takeover = "client_no_context_takeover";
constexpr std::string_view server_max_window_bits = "server_max_window_bits";
constexpr std::string_view client_max_window_bits = "client_max_window_bits";

/// A 4 KiB history is nearly free to keep and to load, and costs little compression on short messages.
constexpr uint8_t preferred_client_window_bits = 12;

constexpr std::string_view window_sizes[] = {"8", "9", "10", "11", "12", "13", "14", "15"};

enum class Form : uint8_t { Offer, Answer };

bool set_flag(bool &flag, const ExtensionParameter &parameter)
{
    const bool valid = !flag && !parameter.has_value;
    flag = true;
    return valid;
}

bool set_window(uint8_t &bits, const ExtensionParameter &parameter, bool value_optional)
{
    if (bits != 0) {
        return false;
    }
    if (!parameter.has_value) {
        bits = max_window_bits;
        return value_optional;
    }
    for (uint8_t size = min_window_bits; size <= max_window_bits; size++) {
        if (parameter.value_is(window_sizes[size - min_window_bits])) {
            bits = size;
        }
    }
    return bits != 0;
}

bool set(Parameters &parameters, const ExtensionParameter &parameter, Form form)
{
    if (equals_ignoring_case(parameter.name, client_max_window_bits)) {
        return set_window(parameters.client.stated_window_bits, parameter, form == Form::Offer);
    }
    if (equals_ignoring_case(parameter.name, server_max_window_bits)) {
        return set_window(parameters.server.stated_window_bits, parameter, false);
    }
    if (equals_ignoring_case(parameter.name, client_no_context_takeover)) {
        return set_flag(parameters.client.no_context_takeover, parameter);
    }
    return equals_ignoring_case(parameter.name, server_no_context_takeover) &&
           set_flag(parameters.server.no_context_takeover, parameter);
}

/// Nothing for another extension, or for an unknown, repeated or invalid parameter (section 7).
std::optional<Parameters> read_extension(ExtensionScanner &scanner, Form form)
{
    Parameters parameters;
    bool valid = equals_ignoring_case(scanner.name(), extension_name);
    for (ExtensionParameter parameter; scanner.next_parameter(parameter);) {
        valid = valid && set(parameters, parameter, form);
    }
    return valid && !scanner.malformed() ? std::optional(parameters) : std::nullopt;
}

} // namespace

std::optional<Parameters> negotiate(std::string_view offers, const Options &options)
{
    for (ExtensionScanner scanner(offers); scanner.next_extension();) {
        if (std::optional<Parameters> agreed = read_extension(scanner, Form::Offer)) {
            agreed->server.no_context_takeover |= !options.context_takeover;
            // client_no_context_takeover is echoed but never demanded: Safari 15 has been reported to ignore it.
            if (!agreed->client.no_context_takeover) {
                agreed->client.stated_window_bits =
                    std::min(agreed->client.stated_window_bits, preferred_client_window_bits);
            }
            return agreed;
        }
    }
    return std::nullopt;
}

std::string_view client_offer(const Options &options)
{
    return options.context_takeover ? "permessage-deflate; client_max_window_bits"
                                    : "permessage-deflate; client_no_context_takeover; client_max_window_bits";
}

std::optional<Parameters> parse_answer(std::string_view answer)
{
    ExtensionScanner scanner(answer);
    if (!scanner.next_extension()) {
        return std::nullopt;
    }
    const std::optional<Parameters> agreed = read_extension(scanner, Form::Answer);
    return scanner.next_extension() ? std::nullopt : agreed;
}

Answer::Answer(const Parameters &parameters)
{
    add(extension_name);
    if (parameters.server.no_context_takeover) {
        add("; ");
        add(server_no_context_takeover);
    }
    if (parameters.client.no_context_takeover) {
        add("; ");
        add(client_no_context_takeover);
    }
    add_window(server_max_window_bits, parameters.server.stated_window_bits);
    add_window(client_max_window_bits, parameters.client.stated_window_bits);
}

void Answer::add(std::string_view piece) { size_ += piece.copy(text_ + size_, sizeof text_ - size_); }

void Answer::add_window(std::string_view name, uint8_t bits)
{
    if (bits != 0) {
        add("; ");
        add(name);
        add("=");
        add(window_sizes[bits - min_window_bits]);
    }
}

} // namespace wsframe::deflate
