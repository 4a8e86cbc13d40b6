// The load generator. It knows no protocol: it plays a script of bytes to send and bytes to expect, on loopback.
//
//     load echo|fanout|relay PORT SERVER_PID CONNECTIONS SECONDS < script
//
// echo:   each connection goes through the exchanges at its own pace.
// fanout: the first connection sends, and all await the answer.
// relay:  the first connection sends, and all others await the answer.
//
// The script is two lists of pairs of strings; each count and length is 32 bits, in this machine's byte order. The
// first list sets a connection up: what to send, and the text that ends the reply. The second holds the exchanges.
// It prints the answers received, the seconds taken, the server's CPU seconds and the 99th percentile of latency.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace {

constexpr int patience_seconds = 10;

struct Exchange {
    std::string request;
    std::string answer;
};

struct Client {
    int socket = -1;
    size_t turn = 0;
    std::string_view awaited;
    double asked_at = 0;
};

void require(bool condition, const char *failure)
{
    if (!condition) {
        std::cerr << "load: " << failure << '\n';
        std::exit(1);
    }
}

double seconds_on(clockid_t clock)
{
    timespec time{};
    require(clock_gettime(clock, &time) == 0, "the server has gone");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

uint32_t read_count()
{
    uint32_t count = 0;
    require(std::fread(&count, sizeof count, 1, stdin) == 1, "the script is cut short");
    return count;
}

std::vector<Exchange> read_exchanges()
{
    std::vector<Exchange> exchanges(read_count());
    for (Exchange &exchange : exchanges) {
        for (std::string *bytes : {&exchange.request, &exchange.answer}) {
            bytes->resize(read_count());
            require(std::fread(bytes->data(), 1, bytes->size(), stdin) == bytes->size(), "the script is cut short");
        }
    }
    return exchanges;
}

void transmit(int socket, std::string_view bytes)
{
    require(send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL) == static_cast<ssize_t>(bytes.size()),
            "a write failed");
}

std::string_view receive(int socket)
{
    static char buffer[1 << 16];
    const ssize_t size = recv(socket, buffer, sizeof buffer, 0);
    require(size > 0, "the server closed a connection, or fell silent");
    return {buffer, static_cast<size_t>(size)};
}

int open_connection(uint16_t port, const std::vector<Exchange> &setup)
{
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    const int on = 1;
    const timeval patience{patience_seconds, 0};
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    require(connect(connection, reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0, "cannot connect");
    for (const Exchange &step : setup) {
        transmit(connection, step.request);
        for (std::string reply; reply.find(step.answer) == std::string::npos;) {
            reply += receive(connection);
        }
    }
    return connection;
}

class Load {
public:
    Load(std::string_view mode, uint16_t port, size_t connections)
        : echo_(mode == "echo"), first_recipient_(mode == "relay" ? 1 : 0), clients_(connections)
    {
        const std::vector<Exchange> setup = read_exchanges();
        exchanges_ = read_exchanges();
        for (Client &client : clients_) {
            client.socket = open_connection(port, setup);
            client.turn = static_cast<size_t>(&client - clients_.data()) * exchanges_.size() / connections;
            epoll_event event{EPOLLIN, {&client}};
            epoll_ctl(poller_, EPOLL_CTL_ADD, client.socket, &event);
        }
    }

    /// Asks until the time is up, and returns once all is answered, with the latency of each answer.
    std::vector<double> run(double seconds)
    {
        latencies_.clear();
        deadline_ = seconds_on(CLOCK_MONOTONIC) + seconds;
        for (size_t i = 0; i < (echo_ ? clients_.size() : 1); i++) {
            ask(clients_[i]);
        }
        while (unanswered_ > 0) {
            // Never sleeping spares the server the cost of waking this process.
            epoll_event events[256];
            const int count = epoll_wait(poller_, events, std::size(events), 0);
            std::for_each_n(events, std::max(count, 0),
                            [this](const epoll_event &event) { read(*static_cast<Client *>(event.data.ptr)); });
            require(seconds_on(CLOCK_MONOTONIC) < deadline_ + patience_seconds, "the server fell silent");
        }
        return latencies_;
    }

private:
    void ask(Client &sender)
    {
        const Exchange &exchange = exchanges_[sender.turn++ % exchanges_.size()];
        const double now = seconds_on(CLOCK_MONOTONIC);
        Client *first = echo_ ? &sender : &clients_[first_recipient_];
        std::for_each_n(first, echo_ ? 1 : clients_.size() - first_recipient_, [&](Client &recipient) {
            recipient.awaited = exchange.answer;
            recipient.asked_at = now;
            unanswered_++;
        });
        transmit(sender.socket, exchange.request);
    }

    void read(Client &client)
    {
        const std::string_view bytes = receive(client.socket);
        require(client.awaited.substr(0, bytes.size()) == bytes, "the server gave a wrong answer");
        client.awaited.remove_prefix(bytes.size());
        if (!client.awaited.empty()) {
            return;
        }
        const double now = seconds_on(CLOCK_MONOTONIC);
        latencies_.push_back(now - client.asked_at);
        unanswered_--;
        if (now < deadline_ && (echo_ || unanswered_ == 0)) {
            ask(echo_ ? client : clients_[0]);
        }
    }

    bool echo_;
    size_t first_recipient_;
    std::vector<Client> clients_;
    std::vector<Exchange> exchanges_;
    std::vector<double> latencies_;
    int poller_ = epoll_create1(0);
    size_t unanswered_ = 0;
    double deadline_ = 0;
};

} // namespace

int main(int argc, char **argv)
{
    require(argc == 6, "usage: load echo|fanout|relay PORT SERVER_PID CONNECTIONS SECONDS < script");
    clockid_t server_clock{};
    require(clock_getcpuclockid(std::atoi(argv[3]), &server_clock) == 0, "no such server process");
    const double seconds = std::atof(argv[5]);

    Load load(argv[1], static_cast<uint16_t>(std::atoi(argv[2])), static_cast<size_t>(std::atoi(argv[4])));
    load.run(seconds / 4); // Warms the JIT.
    const double cpu_before = seconds_on(server_clock);
    const double before = seconds_on(CLOCK_MONOTONIC);
    std::vector<double> latencies = load.run(seconds);
    const double taken = seconds_on(CLOCK_MONOTONIC) - before;
    const double cpu = seconds_on(server_clock) - cpu_before;

    std::sort(latencies.begin(), latencies.end());
    std::cout << latencies.size() << ' ' << taken << ' ' << cpu << ' ' << latencies[latencies.size() * 99 / 100]
              << '\n';
}
