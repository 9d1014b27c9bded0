#pragma once

#include "protocol/rate_limit.hpp"
#include "protocol/secrets.hpp"
#include "server/core/context.hpp"
#include "server/core/player_directory.hpp"

namespace redoubt {

/// Decides who may ask, connect and log in. Its memory is fixed: nothing that a stranger sends makes it grow.
class Gate {
public:
    explicit Gate(const ServerContext& context) : context_(context), allowances_(addressSlots) {}

    /// Only somebody who receives at `address` can learn it. It is good for 10 to 20 seconds.
    std::uint32_t cookieFor(Address address, Instant now) const;
    bool admits(Address address, std::uint32_t cookie, Instant now);
    bool answersQuery(Address address, Instant now);

    /// Why this login must be refused, if it must. A login that resumes already has its place.
    std::optional<Farewell> refusalOf(const Connection& connection, const Login& login, bool resumes,
                                      const PlayerDirectory& players, Instant now);

private:
    struct AddressAllowances {
        Allowance queries;
        Allowance connections;
        Allowance logins;
        Allowance guesses;
    };

    /// Addresses share slots by a keyed hash, so nobody can choose whom to share with.
    static constexpr std::size_t addressSlots = 8192;

    AddressAllowances& allowancesOf(Address address);
    Rate joinRate(int multiple) const;
    std::optional<Farewell> checkPassword(const Connection& connection, const Login& login, Instant now);

    const ServerContext& context_;
    KeyedHash cookieHash_;
    KeyedHash slotHash_;
    std::vector<AddressAllowances> allowances_;
};

Farewell bannedFor(std::string_view reason);

} // namespace redoubt
