#include "core/base/table.h"

#include <algorithm>

namespace jobfit {
namespace {

/// The cells between runs of at least `gap` spaces.
template <class Cells>
void splitAtSpaces(QStringView line, qsizetype gap, Cells& cells) {
    const QStringView spaces = QStringView(u"  ").left(gap);
    cells.clear();
    for (line = line.trimmed(); !line.isEmpty(); line = line.trimmed()) {
        const qsizetype end = line.contains(spaces) ? line.indexOf(spaces) : line.size();
        cells << line.left(end);
        line = line.mid(end);
    }
}

/// People retype `MaxRSS` as `Max RSS`, and `peak_rss` as `Peak RSS`.
QString comparable(QString name) {
    return name.remove(' ').remove('_');
}

/// Where the quoted cell that starts at `open` closes.
qsizetype closingQuote(QStringView line, qsizetype open) {
    qsizetype close = line.indexOf('"', open + 1);
    while (close >= 0 && close + 1 < line.size() && line[close + 1] == '"')
        close = line.indexOf('"', close + 2);
    return close;
}

} // namespace

void Table::splitAt(QChar separator, QStringView line, Cells& cells) {
    if (separator == ' ') {
        splitAtSpaces(line, 1, cells);
        return;
    }
    cells.clear();
    for (qsizetype start = 0; start <= line.size();) {
        while (start < line.size() && line[start] == ' ')
            ++start;
        const qsizetype close = start < line.size() && line[start] == '"' ? closingQuote(line, start) : -1;
        const qsizetype found = line.indexOf(separator, std::max(start, close));
        const qsizetype end = found < 0 ? line.size() : found;
        cells << (close < 0 ? line.sliced(start, end - start) : line.sliced(start + 1, close - start - 1)).trimmed();
        start = end + 1;
    }
}

std::optional<Table> Table::headedBy(QStringView lowerCaseLine, std::span<const char* const> known, int least) {
    std::optional<Table> best;
    for (const QChar separator : QStringView(u"|\t;, ")) {
        Table table;
        table.m_separator = separator;
        Cells cells;
        splitAt(separator, lowerCaseLine, cells);
        for (const QStringView cell : cells) {
            const qsizetype unit = cell.indexOf('[');
            if (unit != 0 || separator != ' ')
                table.m_names << comparable((unit > 0 ? cell.left(unit) : cell).toString());
        }
        const auto count =
            std::ranges::count_if(known, [&](const char* name) { return table.m_names.contains(comparable(name)); });
        // One column has no separator to go by, and a sentence that mentions a column is no header.
        const bool isSentence = separator == ' ' && count * 4 < table.m_names.size();
        if (count >= least && !isSentence) {
            least = static_cast<int>(count) + 1;
            best = std::move(table);
        }
    }
    return best;
}

int Table::column(std::initializer_list<const char*> names) const {
    for (const char* name : names) {
        if (const qsizetype index = m_names.indexOf(comparable(name)); index >= 0)
            return static_cast<int>(index);
    }
    return -1;
}

bool Table::takeRule(QStringView raw) {
    if (!isSpaced() || !raw.contains(u"--") ||
        !std::ranges::all_of(raw, [](QChar next) { return next == '-' || next.isSpace(); }))
        return false;
    Cells dashes;
    splitAtSpaces(raw, 1, dashes);
    m_spans.clear();
    if (dashes.size() == m_names.size()) {
        for (const QStringView run : dashes)
            m_spans.append({run.data() - raw.data(), run.size()});
    }
    return true;
}

bool Table::splitByRule(QStringView raw, bool countsBytes) {
    qsizetype index = 0;
    qsizetype column = 0;
    const auto advanceTo = [&](qsizetype target) {
        for (; column < target && index < raw.size(); ++index) {
            const char16_t unit = raw[index].unicode();
            column += !countsBytes || unit < 0x80 ? 1 : unit < 0x800 || QChar::isSurrogate(unit) ? 2 : 3;
        }
        return index;
    };
    m_cells.clear();
    bool fits = true;
    for (const auto& [start, length] : std::as_const(m_spans)) {
        const qsizetype first = advanceTo(start);
        const qsizetype end = advanceTo(start + length);
        fits = fits && (end == raw.size() || raw[end].isSpace());
        m_cells << raw.sliced(first, end - first).trimmed();
    }
    return fits;
}

bool Table::splitWithRest(QStringView raw, std::initializer_list<const char*> openEnded) {
    splitAt(m_separator, raw, m_cells);
    const qsizetype last = m_names.size() - 1;
    const auto isLast = [&](const char* name) { return column({name}) == last; };
    if (m_cells.size() <= m_names.size() || !std::ranges::any_of(openEnded, isLast))
        return rowIsWhole();
    m_cells[last] = QStringView(m_cells[last].begin(), m_cells.last().end());
    m_cells.resize(last + 1);
    return true;
}

bool Table::split(QStringView raw, int textColumn) {
    if (hasRule())
        return splitByRule(raw, true) || splitByRule(raw, false);
    splitAt(m_separator, raw, m_cells);
    // Where a terminal has turned tabs into spaces, single ones are within cells.
    if (isSpaced() && m_cells.size() > m_names.size())
        splitAtSpaces(raw, 2, m_cells);
    const qsizetype extra = m_cells.size() - m_names.size();
    if (extra > 0 && textColumn >= 0 && m_separator == '|') {
        m_cells[textColumn] = QStringView(m_cells[textColumn].begin(), m_cells[textColumn + extra].end());
        m_cells.remove(textColumn + 1, extra);
    }
    // Editors drop the tabs before empty cells at a row's end.
    return m_cells.size() == m_names.size() || (m_separator == '\t' && m_cells.size() > 1 && extra < 0);
}

} // namespace jobfit
