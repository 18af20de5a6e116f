#pragma once

#include <QString>

namespace jobfit::evidence {

/// One line of the input, in the forms that readers ask for. A very long one comes in several pieces.
struct Line {
    /// As it stands, which keeps the columns of a fixed-width table.
    QStringView raw;
    /// Trimmed, and the same in lower case.
    QStringView text;
    QStringView lower;
    /// Around the first colon that a space follows. The key is in lower case.
    QStringView key;
    QStringView value;

    [[nodiscard]] bool has(QStringView lowerCaseWords) const { return lower.contains(lowerCaseWords); }
};

} // namespace jobfit::evidence
