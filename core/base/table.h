#pragma once

#include <QStringList>
#include <QVarLengthArray>

#include <optional>
#include <span>

namespace jobfit {

/// A table's header, and the splitting of its rows: separated by `|`, tabs, semicolons, commas or spaces,
/// quoted as spreadsheets quote, or laid out over a rule of dashes.
class Table {
public:
    /// The table that `lowerCaseLine` heads, if at least `least` of its cells are among `known`.
    static std::optional<Table> headedBy(QStringView lowerCaseLine, std::span<const char* const> known, int least);

    /// The first of these columns that there is, else -1. A unit in brackets is no part of a name.
    [[nodiscard]] int column(std::initializer_list<const char*> names) const;
    [[nodiscard]] bool isSpaced() const { return m_separator == ' '; }

    /// Takes the columns from a rule of dashes under a spaced header. False if the line is no such rule.
    bool takeRule(QStringView raw);
    [[nodiscard]] bool hasRule() const { return !m_spans.isEmpty(); }

    /// Splits a row, whose cells last as long as `raw` does. False if it cannot be one of this table's.
    /// The free text in `textColumn` may hold unquoted separators.
    bool split(QStringView raw, int textColumn = -1);
    /// The same, where the last column may hold the separator if it has one of these names.
    bool splitWithRest(QStringView raw, std::initializer_list<const char*> openEnded);
    [[nodiscard]] bool rowIsWhole() const { return m_cells.size() == m_names.size(); }
    /// Empty for column -1.
    [[nodiscard]] QStringView operator[](int index) const {
        return index >= 0 && index < m_cells.size() ? m_cells[index] : QStringView();
    }

private:
    using Cells = QVarLengthArray<QStringView, 32>;

    static void splitAt(QChar separator, QStringView line, Cells& cells);
    /// sacct pads its columns by bytes, and an editor by letters.
    bool splitByRule(QStringView raw, bool countsBytes);

    QChar m_separator;
    QStringList m_names;
    QList<std::pair<qsizetype, qsizetype>> m_spans;
    Cells m_cells;
};

} // namespace jobfit
