#pragma once

#include <QString>

#include <tl/expected.hpp>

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
using Result = tl::expected<Value, Error>;

inline tl::unexpected<Error> failure(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> failure(const QString& message) {
    return failure(Error{message});
}

} // namespace jobfit
