#pragma once

#include "failure.hpp"

#include <atomic>
#include <utility>

// What lets handles be destroyed in any order, and from inside their own callbacks.
namespace lockhit::c {

/// An object that lasts until the caller has destroyed its handle and every `Hold` has let go.
class Counted {
public:
    Counted() = default;
    Counted(const Counted&) = delete;
    Counted& operator=(const Counted&) = delete;
    virtual ~Counted() = default;

    void hold() const { whole_->holds_.fetch_add(1, std::memory_order_relaxed); }
    void let_go() const {
        if (whole_->holds_.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete whole_;
        }
    }
    /// For an object that `whole` destroys: a hold on this is from now on a hold on that.
    void become_part_of(const Counted& whole) { whole_ = &whole; }
    /// Whether anything but the caller's handle holds it.
    [[nodiscard]] bool is_held() const { return holds_.load(std::memory_order_relaxed) > 1; }

private:
    const Counted* whole_ = this;
    mutable std::atomic<int> holds_{1};
};

inline void destroy(const Counted* handle) {
    if (handle != nullptr) {
        handle->let_go();
    }
}

template <class T>
class Hold {
public:
    /// `object` may be null.
    explicit Hold(T* object = nullptr) : object_{object} {
        if (object_ != nullptr) {
            object_->hold();
        }
    }
    Hold(T* object, const char* name) : Hold{&need(object, name)} {}
    Hold(Hold&& other) noexcept : object_{std::exchange(other.object_, nullptr)} {}
    Hold& operator=(Hold&&) = delete;
    ~Hold() { destroy(object_); }

    [[nodiscard]] T* get() const { return object_; }
    T* operator->() const { return object_; }

private:
    T* object_;
};

/// Holds a transport or a simulation for one server or client alone. `object` may be null.
template <class T>
class Claim : public Hold<T> {
public:
    Claim(T* object, const char* name) : Hold<T>{object} {
        if (object != nullptr && object->is_claimed.exchange(true)) {
            refuse(std::string{name} + " already serves a server, a client or a replay");
        }
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() {
        if (this->get() != nullptr) {
            this->get()->is_claimed = false;
        }
    }
};

/// The caller's callbacks. Their `release` runs when this goes, if `adopt` has said that the call which gave
/// them succeeded.
template <class Table>
class Callbacks : public Table {
public:
    explicit Callbacks(const Table& table) : Table{table} {}
    Callbacks(const Callbacks&) = delete;
    Callbacks& operator=(const Callbacks&) = delete;
    ~Callbacks() {
        if (adopted_) {
            tell(&Table::release);
        }
    }

    void adopt() { adopted_ = true; }

    /// Runs an optional callback, if the caller gave it.
    void tell(auto Table::*callback, auto... arguments) const {
        if (this->*callback != nullptr) {
            (this->*callback)(this->user, arguments...);
        }
    }

private:
    bool adopted_ = false;
};

/// Gives a variable a value until the end of the scope.
template <class T>
class Scoped {
public:
    Scoped(T& variable, std::type_identity_t<T> value)
        : variable_{variable}, before_{std::exchange(variable, std::move(value))} {}
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
    ~Scoped() { variable_ = std::move(before_); }

private:
    T& variable_;
    T before_;
};

/// Keeps the updates of a server or a client from overlapping, or from following one that was cut short.
struct Updates {
    template <class Update>
    void run(const Update& update) {
        if (is_running) {
            refuse("it cannot be updated from inside one of its own callbacks");
        }
        if (is_unfinished) {
            refuse("an earlier update failed half way, so it can only be destroyed");
        }
        const Scoped running{is_running, true};
        is_unfinished = true;
        update();
        is_unfinished = false;
    }

    bool is_running = false;
    bool is_unfinished = false;
};

} // namespace lockhit::c
