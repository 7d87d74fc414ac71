#include "desync/comparison.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// Two files are of one match if they ever have the same state, or else if they always have the same
/// commands.
Result<void> check_related(const Account& a, const Account& b) {
    bool overlap = false;
    bool ever_agree = false;
    bool same_commands = true;
    for (const Account::Entry& ours : a.entries()) {
        if (const Account::Entry* const theirs = b.at(ours.tick)) {
            overlap = true;
            ever_agree = ever_agree || ours.hash == theirs->hash;
            same_commands =
                same_commands && (!ours.commands || !theirs->commands || ours.commands == theirs->commands);
        }
    }
    const std::string both = a.name() + " and " + b.name();
    if (a.header().simulation.name != b.header().simulation.name) {
        return Error{both + " are of unrelated matches: they are of different simulations"};
    }
    if (overlap && !ever_agree && !same_commands) {
        return Error{both +
                     " are of unrelated matches: they never have the same state, and their commands differ"};
    }
    return {};
}

} // namespace

Result<void> check_one_match(std::span<const Account> accounts) {
    for (auto a = accounts.begin(); a != accounts.end(); ++a) {
        for (auto b = a + 1; b != accounts.end(); ++b) {
            if (Result<void> related = check_related(*a, *b); !related) {
                return related;
            }
        }
    }
    return {};
}

bool shares_a_tick(const Account& account, std::span<const Account> accounts) {
    return std::any_of(accounts.begin(), accounts.end(), [&account](const Account& other) {
        const auto is_shared = [&other](const Account::Entry& entry) {
            return other.at(entry.tick) != nullptr;
        };
        return &other != &account &&
               std::any_of(account.entries().begin(), account.entries().end(), is_shared);
    });
}

std::optional<Tick> first_disagreement(std::span<const Account> accounts) {
    std::optional<Tick> first;
    for (auto a = accounts.begin(); a != accounts.end(); ++a) {
        for (auto b = a + 1; b != accounts.end(); ++b) {
            const auto differs =
                std::find_if(a->entries().begin(), a->entries().end(), [&b](const Account::Entry& ours) {
                    const Account::Entry* const theirs = b->at(ours.tick);
                    return theirs != nullptr && theirs->hash != ours.hash;
                });
            if (differs != a->entries().end() && (!first || differs->tick < *first)) {
                first = differs->tick;
            }
        }
    }
    return first;
}

std::vector<const Account*> earliest_first(std::span<const Account> accounts) {
    std::vector<const Account*> sorted;
    for (const Account& account : accounts) {
        sorted.push_back(&account);
    }
    std::stable_sort(sorted.begin(), sorted.end(), [](const Account* a, const Account* b) {
        return a->header().start.tick() < b->header().start.tick();
    });
    return sorted;
}

} // namespace lockhit::detail
