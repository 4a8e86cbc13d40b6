// WsFrame\Connection: the opening handshake.

#include "connection.h"
#include "errors.h"
#include "header_argument.h"
#include "http_head.h"
#include "options.h"

#include "../core/handshake/client.h"
#include "../core/handshake/server.h"

#include <variant>

namespace wsframe::php {

using handshake::Fault;
using handshake::FieldName;
using handshake::HeadKind;
using Client = handshake::Client<Host>;
using Server = handshake::Server<Host>;

struct Opening {
    std::variant<Server, Client> side;
    zend_object *options; ///< Holds the server's origin patterns. May be null.

    template <class Side>
    Opening(std::in_place_type_t<Side> type, Connection<Host> &core, zend_object *options_object)
        : side(type, core, options_of(options_object)), options(options_object)
    {
        if (options != nullptr) {
            GC_ADDREF(options);
        }
    }

    Opening(const Opening &) = delete;
    Opening &operator=(const Opening &) = delete;

    ~Opening() { release(options); }
};

namespace {

template <class Side>
Side &start(zval *return_value, Role role, zend_object *options)
{
    RETVAL_OBJ(Native<ConnectionObject>::create(role, options_of(options)));
    ConnectionObject &self = Native<ConnectionObject>::of(return_value);
    self.opening = Host::create<Opening>(std::in_place_type<Side>, self.core, options);
    return *std::get_if<Side>(&self.opening->side);
}

/// Null unless the connection is Connecting in that role.
template <class Side>
Side *connecting(ConnectionObject &self)
{
    return self.core.state() == State::Connecting && self.opening != nullptr ? std::get_if<Side>(&self.opening->side)
                                                                             : nullptr;
}

/// The server that can still answer. A peer may have made it Closed already, and that must not throw.
Server *server_to_answer(ConnectionObject &self, bool needs_request)
{
    auto *server = connecting<Server>(self);
    if (server != nullptr && (server->has_request() || !needs_request)) {
        return server;
    }
    if (self.core.settings().role != Role::Server) {
        zend_throw_error(nullptr, "Only a server connection can answer a request");
    } else if (self.core.state() == State::Connecting) {
        zend_throw_error(nullptr, "Cannot accept before nextRequest() has returned a request");
    } else if (self.core.state() != State::Closed) {
        zend_throw_error(nullptr, "The opening handshake is already complete");
    }
    return nullptr;
}

bool offer_subprotocols(Client &client, HashTable *subprotocols, uint32_t argument)
{
    zval *element = nullptr;
    ZEND_HASH_FOREACH_VAL(subprotocols, element) {
        const zend_string *name = string_element(element, argument);
        if (name == nullptr) {
            return false;
        }
        if (!client.offer_subprotocol(view(name))) {
            zend_argument_value_error(argument, "must hold distinct HTTP tokens, without spaces, commas or control "
                                                "characters");
            return false;
        }
    }
    ZEND_HASH_FOREACH_END();
    return true;
}

zend_object *new_error(const Server &server)
{
    const handshake::FaultInfo &info = describe(server.fault());
    smart_str message{};
    smart_str_appendl(&message, info.description.data(), info.description.size());
    if (server.fault() == Fault::ForbiddenOrigin) {
        constexpr size_t longest_shown = 200;
        std::string_view origin = find_field(server.head().view(), HeadKind::Request, FieldName::Origin).value_or("");
        origin = take_front(origin, longest_shown);
        smart_str_appends(&message, ": \"");
        smart_str_append_escaped(&message, origin.data(), origin.size());
        smart_str_appends(&message, "\". To allow it, list it in new WsFrame\\Options(origins: [...])");
    }
    return new_handshake_exception(smart_str_extract(&message), info.status);
}

zend_object *new_error(const Client &client)
{
    const std::string_view description = describe(client.fault()).description;
    smart_str message{};
    smart_str_appendl(&message, description.data(), description.size());
    if (client.fault() == Fault::Refused) {
        smart_str_append_printf(&message, ": it answered with status %d", client.status());
    }
    return new_handshake_exception(smart_str_extract(&message), client.status());
}

} // namespace

void ConnectionObject::drop_opening()
{
    if (opening != nullptr) {
        Host::destroy(std::exchange(opening, nullptr));
    }
}

void ConnectionObject::read_response()
{
    auto *client = connecting<Client>(*this);
    if (client == nullptr) {
        return;
    }
    client->read_response();
    if (core.state() != State::Connecting && !client->head().empty()) {
        response = Native<Response>::create(client->head().copy());
    }
    if (core.state() == State::Open) {
        if (const auto chosen = find_field(client->head().view(), HeadKind::Response, FieldName::Protocol)) {
            subprotocol = new_string(*chosen);
        }
        drop_opening();
    }
}

void ConnectionObject::end_handshake_input()
{
    if (auto *server = connecting<Server>(*this)) {
        server->read_request();
    } else {
        read_response();
    }
}

zend_object *ConnectionObject::new_handshake_error() const
{
    if (opening == nullptr) {
        return nullptr;
    }
    return std::visit([](const auto &side) { return side.fault() == Fault::None ? nullptr : new_error(side); },
                      opening->side);
}

} // namespace wsframe::php

using namespace wsframe;
using namespace wsframe::php;

BEGIN_EXTERN_C()

ZEND_METHOD(WsFrame_Connection, server)
{
    zend_object *options = nullptr;
    ZEND_PARSE_PARAMETERS_START(0, 1)
        Z_PARAM_OPTIONAL
        Z_PARAM_OBJ_OF_CLASS_OR_NULL(options, Native<OptionsObject>::ce)
    ZEND_PARSE_PARAMETERS_END();

    start<Server>(return_value, Role::Server, options);
}

ZEND_METHOD(WsFrame_Connection, client)
{
    zend_string *text = nullptr;
    HashTable *subprotocols = nullptr;
    HashTable *headers = nullptr;
    zend_object *options = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 4)
        Z_PARAM_STR(text)
        Z_PARAM_OPTIONAL
        Z_PARAM_ARRAY_HT(subprotocols)
        Z_PARAM_ARRAY_HT(headers)
        Z_PARAM_OBJ_OF_CLASS_OR_NULL(options, Native<OptionsObject>::ce)
    ZEND_PARSE_PARAMETERS_END();

    const std::optional<handshake::Url> url = handshake::parse_url(view(text));
    if (const char *mistake = handshake::url_mistake(url)) {
        zend_argument_value_error(1, "%s", mistake);
        RETURN_THROWS();
    }
    auto &client = start<Client>(return_value, Role::Client, options);
    ExtraFields extra(ExtraFields::Place::Request);
    if ((subprotocols == nullptr || offer_subprotocols(client, subprotocols, 2)) && read_headers(headers, 3, extra)) {
        client.request(*url, extra);
        extra.clear();
    }
}

ZEND_METHOD(WsFrame_Connection, nextRequest)
{
    ZEND_PARSE_PARAMETERS_NONE();
    if (auto *server = connecting<Server>(Native<ConnectionObject>::of(ZEND_THIS));
        server != nullptr && server->read_request()) {
        RETURN_OBJ(Native<Request>::create(server->head().copy()));
    }
}

ZEND_METHOD(WsFrame_Connection, accept)
{
    zend_string *subprotocol = nullptr;
    HashTable *headers = nullptr;
    ZEND_PARSE_PARAMETERS_START(0, 2)
        Z_PARAM_OPTIONAL
        Z_PARAM_STR_OR_NULL(subprotocol)
        Z_PARAM_ARRAY_HT(headers)
    ZEND_PARSE_PARAMETERS_END();

    ConnectionObject &self = Native<ConnectionObject>::of(ZEND_THIS);
    Server *server = server_to_answer(self, true);
    if (server == nullptr) {
        return;
    }
    if (subprotocol != nullptr && !handshake::offers_subprotocol(server->head().view(), view(subprotocol))) {
        zend_argument_value_error(1, "must be null or one of the request's subprotocols");
        RETURN_THROWS();
    }
    ExtraFields extra(ExtraFields::Place::Acceptance);
    if (!read_headers(headers, 2, extra)) {
        RETURN_THROWS();
    }
    server->accept(subprotocol == nullptr ? "" : view(subprotocol), extra);
    extra.clear();
    if (self.core.state() == State::Open) {
        self.subprotocol = subprotocol == nullptr ? nullptr : zend_string_copy(subprotocol);
        self.drop_opening();
    }
}

ZEND_METHOD(WsFrame_Connection, reject)
{
    zend_long status = 0;
    zend_string *body = ZSTR_EMPTY_ALLOC();
    HashTable *headers = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 3)
        Z_PARAM_LONG(status)
        Z_PARAM_OPTIONAL
        Z_PARAM_STR(body)
        Z_PARAM_ARRAY_HT(headers)
    ZEND_PARSE_PARAMETERS_END();

    if (!handshake::is_rejection_status(status)) {
        zend_argument_value_error(1, "must be between 200 and 599, and allow a body (not 204, 205 or 304)");
        RETURN_THROWS();
    }
    ExtraFields extra(ExtraFields::Place::Rejection);
    if (Server *server = server_to_answer(Native<ConnectionObject>::of(ZEND_THIS), false);
        server != nullptr && read_headers(headers, 3, extra)) {
        server->reject(static_cast<uint16_t>(status), view(body), extra);
        extra.clear();
    }
}

END_EXTERN_C()
