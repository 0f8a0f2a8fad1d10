#pragma once

#include "core/text/message.h"

#include <variant>

namespace tw {

/// A value, or the reason why there is none.
template <class Value, class Failure = Message>
class [[nodiscard]] Result
{
public:
    Result(Value value) : m_content(std::move(value)) {}
    Result(Failure failure) : m_content(std::move(failure)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    Value &operator*() { return std::get<0>(m_content); }
    const Value &operator*() const { return std::get<0>(m_content); }
    Value *operator->() { return &**this; }
    const Value *operator->() const { return &**this; }
    const Failure &failure() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Failure> m_content;
};

} // namespace tw
