#include "core/evidence/fields.h"

#include "core/base/quantity_parser.h"

#include <QDate>
#include <QStringTokenizer>
#include <QVarLengthArray>

namespace jobfit::evidence {
namespace {

bool isDigit(QChar character) {
    return character >= '0' && character <= '9';
}

bool inNumber(QChar character) {
    return isDigit(character) || character == '.' || character == ',';
}

/// Where the number at the start of `text` ends.
qsizetype numberLength(QStringView text) {
    qsizetype length = std::ranges::find_if_not(text, inNumber) - text.begin();
    // Some locales group thousands with spaces.
    const auto isGroup = [&](qsizetype at) {
        return at > 0 && text.size() > at + 3 && text[at].isSpace() &&
               std::find_if_not(text.begin() + at + 1, text.end(), isDigit) == text.begin() + at + 4;
    };
    while (isGroup(length))
        length = std::find_if_not(text.begin() + length + 1, text.end(), inNumber) - text.begin();
    // A spreadsheet writes large numbers as 1.5E+07.
    if (length > 0 && text.size() > length + 2 && text[length].toLower() == 'e' &&
        (text[length + 1] == '+' || text[length + 1] == '-'))
        length = std::find_if_not(text.begin() + length + 2, text.end(), isDigit) - text.begin();
    return length;
}

std::optional<double> numberOrZero(QStringView text) {
    constexpr qsizetype longest = 32;
    if (text.isEmpty() || text.size() > longest || !isDigit(text.front()) || numberLength(text) != text.size())
        return std::nullopt;
    if (std::ranges::all_of(text, isDigit)) {
        double whole = 0;
        for (const QChar digit : text)
            whole = whole * 10 + digit.digitValue();
        return whole;
    }
    // The last mark is the decimal one, unless it comes more than once.
    qsizetype mark = std::max(text.lastIndexOf('.'), text.lastIndexOf(','));
    if (mark >= 0 && text.count(text[mark]) > 1)
        mark = -1;
    QVarLengthArray<QChar, longest> plain;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (index == mark)
            plain << u'.';
        else if (text[index] != '.' && text[index] != ',' && !text[index].isSpace())
            plain << text[index];
    }
    bool isNumber = false;
    const double number = QStringView(plain.data(), plain.size()).toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

template <class Amount>
std::optional<Amount> plausible(double count, Amount most) {
    if (!(count > 0) || count > static_cast<double>(most.count()))
        return std::nullopt;
    return Amount(std::max<qint64>(1, qRound64(count)));
}

/// CPU time adds up over many cores, so it can be far longer than any run.
constexpr Duration longestClock = longestTime * 100'000;

} // namespace

std::optional<double> numberIn(QStringView text) {
    text = text.trimmed();
    const std::optional<double> number = numberOrZero(text.endsWith('%') ? text.chopped(1).trimmed() : text);
    return number > 0 && number < 1e18 ? number : std::nullopt;
}

std::optional<int> countIn(QStringView text) {
    constexpr int most = 100'000'000;
    text = text.trimmed();
    // sacct shortens counts from 1024 up.
    const bool isThousands = text.endsWith('K');
    const double count = numberIn(isThousands ? text.chopped(1) : text).value_or(0) * (isThousands ? 1024 : 1);
    return count >= 1 && count <= most ? std::optional(qRound(count)) : std::nullopt;
}

std::optional<Bytes> sizeIn(QStringView text, Bytes bareUnit) {
    text = text.trimmed();
    const qsizetype length = numberLength(text);
    const std::optional<double> number = numberOrZero(text.left(length));
    const QStringView unit = text.mid(length).trimmed();
    if (!number)
        return std::nullopt;
    Bytes factor = bareUnit;
    if (!unit.isEmpty()) {
        const qsizetype power = QStringView(u"BKMGTP").indexOf(unit.front().toUpper());
        const auto restIs = [&](QStringView rest) { return unit.mid(1).compare(rest, Qt::CaseInsensitive) == 0; };
        if (power < 0 || !(unit.size() == 1 || restIs(u"b") || restIs(u"ib") || restIs(u"ytes")))
            return std::nullopt;
        factor = Bytes(qint64{1} << (10 * power));
    }
    return plausible(*number * static_cast<double>(factor.count()), largestSize);
}

std::optional<Duration> clockIn(QStringView text) {
    text = text.trimmed();
    double seconds = 0;
    // A spreadsheet may have taken it for a time of day.
    const bool isTimeOfDay = text.endsWith(u" AM") || text.endsWith(u" PM");
    if (isTimeOfDay) {
        seconds = 12 * 3600 * ((text.endsWith(u" PM") ? 1 : 0) - (text.startsWith(u"12:") ? 1 : 0));
        text.chop(3);
    }
    const qsizetype dash = text.indexOf('-');
    const qsizetype colons = text.count(':');
    const std::optional<double> days = dash < 0 ? 0 : numberOrZero(text.left(dash));
    if (!days || colons < 1 || colons > 2 || (dash >= 0 && colons != 2))
        return std::nullopt;
    double clock = 0;
    for (const QStringView field : qTokenize(text.mid(dash + 1), u':')) {
        const std::optional<double> number = numberOrZero(field);
        if (!number)
            return std::nullopt;
        clock = clock * 60 + *number;
    }
    return plausible((seconds + *days * 86400 + clock) * static_cast<double>(second.count()), longestClock);
}

std::optional<Duration> momentIn(QStringView text) {
    const QDate date = text.size() == 19 ? QDate::fromString(text.first(10), Qt::ISODate) : QDate();
    return date.isValid() ? std::optional(day * date.toJulianDay() + clockIn(text.last(8)).value_or(Duration()))
                          : std::nullopt;
}

std::optional<Duration> spanIn(QStringView text, Duration bareUnit) {
    const std::initializer_list<std::pair<QStringView, Duration>> units{
        {u"ms", millisecond}, {u"s", second}, {u"m", minute}, {u"h", hour}, {u"d", day}, {u"", bareUnit}};
    double count = 0;
    for (text = text.trimmed(); !text.isEmpty(); text = text.trimmed()) {
        const qsizetype length = numberLength(text);
        const std::optional<double> number = numberOrZero(text.left(length));
        text = text.mid(length);
        const QStringView word(text.begin(),
                               std::ranges::find_if_not(text, [](QChar next) { return next.isLetter(); }));
        const auto* unit = std::ranges::find(units, word, &std::pair<QStringView, Duration>::first);
        if (!number || unit == units.end())
            return std::nullopt;
        count += *number * static_cast<double>(unit->second.count());
        text = text.mid(word.size());
    }
    return plausible(count, longestClock);
}

QStringView entryIn(QStringView list, QStringView name) {
    for (qsizetype at = list.indexOf(name); at >= 0; at = list.indexOf(name, at + 1)) {
        const QStringView rest = list.mid(at + name.size());
        if ((at == 0 || list[at - 1] == ',') && rest.startsWith('='))
            return rest.left(rest.contains(',') ? rest.indexOf(',') : rest.size()).mid(1);
    }
    return {};
}

std::optional<int> gpusIn(QStringView list) {
    if (!list.contains(u"gpu"))
        return std::nullopt;
    if (const std::optional<int> untyped = countIn(entryIn(list, u"gres/gpu")))
        return untyped;
    qint64 typed = 0;
    for (const QStringView entry : qTokenize(list, u',')) {
        if (entry.startsWith(u"gres/gpu:") || entry.startsWith(u"gpu:"))
            typed += countIn(entry.mid((entry.contains('=') ? entry.lastIndexOf('=') : entry.lastIndexOf(':')) + 1))
                         .value_or(0);
    }
    return countIn(QString::number(typed));
}

QStringView between(QStringView text, QStringView before, QStringView after) {
    const qsizetype start = text.indexOf(before);
    if (start < 0)
        return {};
    const QStringView rest = text.mid(start + before.size());
    const qsizetype end = after.isEmpty() ? -1 : rest.indexOf(after);
    return (end < 0 ? rest : rest.left(end)).trimmed();
}

QStringView firstWord(QStringView text) {
    text = text.trimmed();
    return {text.begin(), std::ranges::find_if(text, [](QChar next) { return next.isSpace(); })};
}

std::optional<Outcome> outcomeOfState(QStringView state) {
    const auto is = [state](QStringView start) { return state.startsWith(start, Qt::CaseInsensitive); };
    if (state.isEmpty() || !state.front().isLetter())
        return std::nullopt;
    if (is(u"COMPLETED") || is(u"CACHED") || state == u"CD")
        return Outcome::Completed;
    if (is(u"OUT_OF_M") || is(u"OOM"))
        return Outcome::OutOfRam;
    return is(u"TIMEOUT") || is(u"DEADLINE") || state == u"TO" ? Outcome::OutOfTime : Outcome::Stopped;
}

} // namespace jobfit::evidence
