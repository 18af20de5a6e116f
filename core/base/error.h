#pragma once

#include <QString>

#include <expected>

namespace jobfit {

/// Why an input could not be used, and where in it. Parts that do not apply stay empty.
struct Error {
    QString message;
    QString file{};
    int line = 0;
    QString key{};

    /// `file:line: key: message`
    [[nodiscard]] QString toString() const;
};

template <class Value>
using Result = std::expected<Value, Error>;

inline std::unexpected<Error> failure(Error error) {
    return std::unexpected(std::move(error));
}

inline std::unexpected<Error> failure(const QString& message) {
    return failure(Error{message});
}

} // namespace jobfit
