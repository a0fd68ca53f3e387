#pragma once

#include <Facet/Core/Assert.h>

#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace Facet {

/// Why something failed, in words that name the thing and the cause.
struct Error {
    std::string Message;
};

/// A value, or the error that prevented it. Taking the value of a failure logs the error and aborts.
template <class T = void>
class [[nodiscard]] Result {
public:
    template <class From = T>
        requires std::is_convertible_v<From, T>
    // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): the constraint rules a Result out.
    Result(From&& value) : m_Value(std::forward<From>(value)) {}
    Result(Error error) : m_Error(std::move(error)) {}

    /// Whether it succeeded.
    explicit operator bool() const { return m_Value.has_value(); }
    /// Its message is empty after a success.
    const Error& GetError() const { return m_Error; }

    /// The value.
    T& operator*() & { return Checked(*this); }
    const T& operator*() const& { return Checked(*this); }
    T operator*() && { return std::move(Checked(*this)); }
    T* operator->() { return &Checked(*this); }
    const T* operator->() const { return &Checked(*this); }

private:
    static auto& Checked(auto& self) {
        if (!self.m_Value)
            Abort(self.m_Error.Message);
        return *self.m_Value;
    }

    std::optional<T> m_Value;
    Error m_Error;
};

/// Success (`return {};`), or an error.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : m_Error(std::move(error)), m_Failed(true) {}

    /// Whether it succeeded.
    explicit operator bool() const { return !m_Failed; }
    /// Its message is empty after a success.
    const Error& GetError() const { return m_Error; }

private:
    Error m_Error;
    bool m_Failed = false;
};

} // namespace Facet
