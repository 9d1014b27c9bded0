#include "server/core/gate.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration cookiePeriod = 10s;
constexpr Rate queryRate{400, 5ms};
constexpr Rate guessRate{30, 2s};

} // namespace

std::uint32_t Gate::cookieFor(Address address, Instant now) const {
    const std::uint64_t who = std::uint64_t{address.host} << 16U | address.port;
    return static_cast<std::uint32_t>(cookieHash_(who, now.time_since_epoch() / cookiePeriod));
}

bool Gate::admits(Address address, std::uint32_t cookie, Instant now) {
    if (cookie != cookieFor(address, now) && cookie != cookieFor(address, now - cookiePeriod)) return false;
    // Looser than the rate of logins, so that most who meet a limit are told which.
    return address.isLoopback() || allowancesOf(address).connections.take(joinRate(8), now);
}

bool Gate::answersQuery(Address address, Instant now) {
    return address.isLoopback() || allowancesOf(address).queries.take(queryRate, now);
}

std::optional<Farewell> Gate::refusalOf(const Connection& connection, const Login& login, bool resumes,
                                        const PlayerDirectory& players, Instant now) {
    const ServerConfig& config = context_.config;
    const Address address = connection.address();
    if (const auto reason = context_.hooks.banOf ? context_.hooks.banOf(address.host) : std::nullopt) {
        return bannedFor(*reason);
    }
    if (const Rate rate = joinRate(2);
        !address.isLoopback() && !allowancesOf(address).logins.take(rate, now)) {
        return Farewell{Cause::TooFast,
                        fmt::format("Your address has passed the limit of {} joins in 10 seconds. "
                                    "Wait a moment and try again.",
                                    rate.burst)};
    }
    if (resumes) return std::nullopt;

    if (context_.draining) {
        return Farewell{Cause::Draining,
                        "The server is about to stop and takes no new players. Try again later."};
    }
    if (auto refusal = checkPassword(connection, login, now)) return refusal;
    if (players.size() >= config.maxPlayers) {
        return Farewell{Cause::Full,
                        fmt::format("The server is full (limit: {}). Try again later.", config.maxPlayers)};
    }
    if (!address.isLoopback() && players.countAt(address.host) >= config.maxPerAddress) {
        return Farewell{Cause::AddressLimit,
                        fmt::format("The server's limit of {} players from one address is reached. "
                                    "Its host can raise max-per-address.",
                                    config.maxPerAddress)};
    }
    return std::nullopt;
}

Gate::AddressAllowances& Gate::allowancesOf(Address address) {
    return allowances_[slotHash_(address.host) % addressSlots];
}

/// Within ten seconds, everybody whom one address may hold can join `multiple` times.
Rate Gate::joinRate(int multiple) const {
    const int burst = multiple * std::max(context_.config.maxPerAddress, ServerConfig{}.maxPerAddress);
    return {burst, Duration{10s} / burst};
}

std::optional<Farewell> Gate::checkPassword(const Connection& connection, const Login& login, Instant now) {
    const std::string& password = context_.config.password;
    if (password.empty()) return std::nullopt;
    if (!login.password)
        return Farewell{Cause::Password, "This server needs a password. Ask its host for it."};

    Allowance& guesses = allowancesOf(connection.address()).guesses;
    if (!connection.address().isLoopback() && !guesses.has(guessRate, now)) {
        return Farewell{Cause::TooFast,
                        "Too many wrong passwords came from your address. Wait a moment and try again."};
    }
    if (connection.proves(*login.password, password)) return std::nullopt;
    guesses.take(guessRate, now);
    return Farewell{Cause::Password, "The password is wrong. Ask the server's host for it."};
}

Farewell bannedFor(std::string_view reason) {
    return {Cause::Banned,
            fmt::format("You are banned from this server{}{}", reason.empty() ? "." : ": ", reason)};
}

} // namespace redoubt
