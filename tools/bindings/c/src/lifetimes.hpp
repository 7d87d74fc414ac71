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

    void hold() const { holds_.fetch_add(1, std::memory_order_relaxed); }
    void let_go() const {
        if (holds_.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete this;
        }
    }
    /// Whether anything but the caller's handle holds it.
    [[nodiscard]] bool is_held() const { return holds_.load(std::memory_order_relaxed) > 1; }

private:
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

/// The caller's callbacks. Their `release` runs when this goes, if `adopt` has said that the call which gave
/// them succeeded.
template <class Table>
class Callbacks : public Table {
public:
    explicit Callbacks(const Table& table) : Table{table} {}
    Callbacks(const Callbacks&) = delete;
    Callbacks& operator=(const Callbacks&) = delete;
    ~Callbacks() {
        if (adopted_ && this->release != nullptr) {
            this->release(this->user);
        }
    }

    void adopt() { adopted_ = true; }

private:
    bool adopted_ = false;
};

/// Gives a variable a value until the end of the scope.
template <class T>
class Scoped {
public:
    Scoped(T& variable, T value) : variable_{variable}, before_{std::exchange(variable, value)} {}
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
    ~Scoped() { variable_ = before_; }

private:
    T& variable_;
    T before_;
};

/// Refuses a call that comes from a callback of the same object's.
inline Scoped<bool> enter(bool& is_busy, const char* what) {
    if (is_busy) {
        refuse("the " + std::string{what} + " cannot do this from inside a callback that it made");
    }
    return {is_busy, true};
}

} // namespace lockhit::c
