#include "core/base/quantity_parser.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <cmath>

namespace jobfit {
namespace {

constexpr qsizetype longestInput = 80;

/// digits / scale, kept apart so that 0.1 h is exactly 360 s.
struct Decimal {
    long double digits = 0;
    long double scale = 1;

    template <class Amount>
    [[nodiscard]] long double times(Amount unit) const {
        return digits * static_cast<long double>(unit.count()) / scale;
    }
};

/// A number and the word after it, which may be empty.
struct Term {
    Decimal number;
    QString unit;
};

template <class Amount>
struct UnitWords {
    Amount unit;
    const char* words;
};

// Compatibility folding turns no-break spaces and full-width digits into plain ones.
QString tidy(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).simplified().toLower();
}

QString shown(const QString& text) {
    return text.size() > longestInput ? text.left(longestInput).simplified() + "…" : text.simplified();
}

Decimal decimalOf(const QString& whole, const QString& fraction) {
    Decimal number;
    for (const QChar character : whole + fraction) {
        if (character.isDigit())
            number.digits = number.digits * 10 + character.digitValue();
    }
    for (qsizetype place = 0; place < fraction.size(); ++place)
        number.scale *= 10;
    return number;
}

Result<Decimal> parseDecimal(const QString& text, const Error& unreadable) {
    const auto marks = std::ranges::count_if(text, [](QChar character) { return !character.isDigit(); });
    const qsizetype mark = std::max(text.lastIndexOf('.'), text.lastIndexOf(','));
    if (marks == 0)
        return decimalOf(text, {});
    if (marks == 1 && mark >= 0 && text.size() > 1) {
        const QString whole = text.left(mark);
        const QString fraction = text.mid(mark + 1);
        if (text[mark] == ',' && fraction.size() == 3 && whole.size() <= 3 && whole.toInt() > 0) {
            return failure(Tr::tr("In %1 the comma could mark thousands or decimals. Write %2 or %3.")
                               .arg(text, whole + fraction, whole + '.' + fraction));
        }
        return decimalOf(whole, fraction);
    }
    static const QRegularExpression grouped(R"(^([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$)");
    const QRegularExpressionMatch match = grouped.match(text);
    if (!match.hasMatch())
        return failure(unreadable);
    return decimalOf(match.captured(1), match.captured(3));
}

/// Splits `1 h 30 min` into its terms.
Result<QList<Term>> parseTerms(const QString& text, const Error& unreadable) {
    if (text.isEmpty() || text.size() > longestInput)
        return failure(unreadable);
    if (text.startsWith('-') || text.startsWith(QChar(0x2212)))
        return failure(Tr::tr("“%1” is negative.").arg(text));
    qsizetype position = 0;
    const auto take = [&](auto accepts) {
        const qsizetype start = position;
        while (position < text.size() && accepts(text[position]))
            ++position;
        return text.mid(start, position - start).trimmed();
    };
    QList<Term> terms;
    while (position < text.size()) {
        const QString digits = take([](QChar next) { return next.isDigit() || QStringView(u"., '").contains(next); });
        const QString unit = take([](QChar next) { return next.isLetter() || next == '%'; });
        if (!unit.isEmpty())
            take([](QChar next) { return next == ',' || next == ' '; });
        if (QStringView(text).mid(position).startsWith(u"and "))
            position += 4;
        const Result<Decimal> number = digits.isEmpty() ? failure(unreadable) : parseDecimal(digits, unreadable);
        if (!number)
            return failure(number.error());
        terms.append({*number, unit});
    }
    return terms;
}

Result<Term> parseTerm(const QString& text, const Error& unreadable) {
    return parseTerms(tidy(text), unreadable).and_then([&](const QList<Term>& terms) -> Result<Term> {
        if (terms.size() != 1)
            return failure(unreadable);
        return terms.first();
    });
}

template <class Amount>
std::optional<Amount> findUnit(const QString& word, std::initializer_list<UnitWords<Amount>> units) {
    for (const UnitWords<Amount>& entry : units) {
        if (std::ranges::contains(qTokenize(QLatin1String(entry.words), QLatin1Char(' ')), word))
            return entry.unit;
    }
    return std::nullopt;
}

std::optional<Bytes> sizeUnit(const QString& word) {
    return findUnit<Bytes>(word, {{gibibyte, "g gb gi gib gig gigs gigabyte gigabytes gibibyte gibibytes"},
                                  {mebibyte, "m mb mi mib megabyte megabytes mebibyte mebibytes"},
                                  {tebibyte, "t tb ti tib terabyte terabytes tebibyte tebibytes"},
                                  {kibibyte, "k kb ki kib kilobyte kilobytes kibibyte kibibytes"},
                                  {pebibyte, "p pb pi pib petabyte petabytes"},
                                  {Bytes(1), "b byte bytes"}});
}

std::optional<Duration> timeUnit(const QString& word) {
    return findUnit<Duration>(word, {{hour, "h hr hrs hour hours"},
                                     {minute, "m min mins minute minutes"},
                                     {day, "d day days"},
                                     {second, "s sec secs second seconds"},
                                     {day * 7, "w week weeks"}});
}

template <class Amount>
Result<Amount> atMost(long double count, Amount most, const QString& text) {
    if (count > static_cast<long double>(most.count()))
        return failure(Tr::tr("“%1” is too much: the most jobfit takes is %2.").arg(shown(text), displayText(most)));
    return Amount(static_cast<qint64>(count));
}

/// Slurm's forms, less those that a person and Slurm would read differently.
Result<Duration> parseClock(const QString& text, const Error& unreadable) {
    static const QRegularExpression clock(R"(^(?:(\d{1,9})-)?(\d{1,9})(?::(\d\d?))?(?::(\d\d?))?$)");
    const QRegularExpressionMatch match = clock.match(text);
    if (!match.hasMatch())
        return failure(unreadable);
    const auto field = [&](int index) { return match.captured(index).toLongLong(); };
    if (!match.hasCaptured(1) && !match.hasCaptured(4)) {
        return failure(Tr::tr("“%1” could be %2 or, as Slurm reads it, %3. Write one of those.")
                           .arg(text, exactText(hour * field(2) + minute * field(3)),
                                exactText(minute * field(2) + second * field(3))));
    }
    const Duration time = day * field(1) + hour * field(2) + minute * field(3) + second * field(4);
    if (!match.hasCaptured(3) && field(1) > 0 && field(1) < field(2) && !match.captured(2).startsWith('0')) {
        return failure(Tr::tr("“%1” could be a range or, as Slurm reads it, %2. Write one time, with its unit.")
                           .arg(text, exactText(time)));
    }
    return atMost(static_cast<long double>(time.count()), longestTime, text);
}

} // namespace

Result<Bytes> parseSize(const QString& text, std::optional<Bytes> bareUnit) {
    const Error unreadable{Tr::tr("“%1” is not a size. Write it like 38G, 1.5 GB or 512M.").arg(shown(text))};
    return parseTerm(text, unreadable).and_then([&](const Term& term) -> Result<Bytes> {
        if (term.unit.isEmpty() && term.number.digits == 0)
            return Bytes();
        if (term.unit.isEmpty() && !bareUnit)
            return failure(Tr::tr("“%1” has no unit. Write %1G for gigabytes or %1M for megabytes.").arg(shown(text)));
        const std::optional<Bytes> unit = term.unit.isEmpty() ? bareUnit : sizeUnit(term.unit);
        if (!unit)
            return failure(unreadable);
        // Down, so that 3.2 GB plus a quarter is 4 GB and not a byte more.
        return atMost(std::floor(term.number.times(*unit)), largestSize, text);
    });
}

Result<Duration> parseDuration(const QString& text, std::optional<Duration> bareUnit) {
    const Error unreadable{Tr::tr("“%1” is not a time. Write it like 10h, 1h30m or 1-12:00:00.").arg(shown(text))};
    const QString plain = tidy(text);
    if (plain.contains(':') || plain.indexOf('-') > 0)
        return parseClock(plain, unreadable);
    return parseTerms(plain, unreadable).and_then([&](const QList<Term>& terms) -> Result<Duration> {
        long double count = 0;
        std::optional<Duration> previous;
        for (const Term& term : terms) {
            std::optional<Duration> unit = timeUnit(term.unit);
            if (term.unit.isEmpty() && previous == hour)
                unit = minute;
            else if (term.unit.isEmpty() && terms.size() == 1 && !bareUnit)
                return failure(Tr::tr("“%1” has no unit. Write %1h for hours or %1m for minutes.").arg(shown(text)));
            else if (term.unit.isEmpty() && terms.size() == 1)
                unit = bareUnit;
            if (!unit || (previous && *unit >= *previous))
                return failure(unreadable);
            count += term.number.times(*unit);
            previous = unit;
        }
        return atMost(std::ceil(count), longestTime, text);
    });
}

Result<Cores> parseCores(const QString& text) {
    const Error unreadable{Tr::tr("“%1” is not a number of cores. Write it like 8 or 2.5.").arg(shown(text))};
    return parseTerm(text, unreadable).and_then([&](const Term& term) -> Result<Cores> {
        if (!term.unit.isEmpty() && !findUnit<Cores>(term.unit, {{core, "core cores cpu cpus thread threads"}}))
            return failure(unreadable);
        return atMost(std::ceil(term.number.times(core)), mostCores, text);
    });
}

Result<Percent> parsePercent(const QString& text) {
    const Error unreadable{Tr::tr("“%1” is not a percentage. Write it like 20 or 20%.").arg(shown(text))};
    return parseTerm(text, unreadable).and_then([&](const Term& term) -> Result<Percent> {
        const long double percent = term.number.times(Percent(1));
        if (!term.unit.isEmpty() && term.unit != "%")
            return failure(unreadable);
        if (term.unit.isEmpty() && percent > 0 && percent < 2 && percent != std::floor(percent))
            return failure(Tr::tr("“%1” could be a factor or a percentage. Write 20 for 20%.").arg(shown(text)));
        return atMost(std::ceil(percent), largestPercent, text);
    });
}

Result<qint64> parseLargeCount(const QString& text, qint64 least, qint64 most) {
    const Error unreadable{
        Tr::tr("“%1” is not a whole number from %2 to %3.")
            .arg(shown(text), countText(static_cast<double>(least)), countText(static_cast<double>(most)))};
    QString plain = tidy(text);
    bool isNumber = false;
    long double count = plain.toDouble(&isNumber);
    // Three digits after a lone mark: 100.000 and 100,000 are both a hundred thousand.
    if (plain.size() > 4 && QStringView(u".,").contains(plain[plain.size() - 4]) && !plain.startsWith('0') &&
        std::ranges::count_if(plain, [](QChar next) { return !next.isDigit(); }) == 1) {
        count = plain.remove(plain.size() - 4, 1).toDouble(&isNumber);
    }
    if (!isNumber) {
        using Factor = Quantity<struct FactorUnit>;
        const Result<Term> term = parseTerm(text, unreadable);
        if (!term)
            return failure(term.error());
        const std::optional<Factor> factor = findUnit<Factor>(term->unit, {{Factor(1), ""},
                                                                           {Factor(1000), "k thousand"},
                                                                           {Factor(1'000'000), "m million"},
                                                                           {Factor(1'000'000'000), "b billion"},
                                                                           {Factor(1'000'000'000'000), "t trillion"}});
        count = factor ? term->number.times(*factor) : -1;
    }
    if (count >= static_cast<long double>(least) && count <= static_cast<long double>(most) &&
        count == std::floor(count))
        return static_cast<qint64>(count);
    return failure(unreadable);
}

Result<int> parseCount(const QString& text, int least, int most) {
    bool isNumber = false;
    const int count = tidy(text).toInt(&isNumber);
    if (!isNumber || count < least || count > most) {
        return failure(Tr::tr("“%1” is not a whole number from %2 to %3.")
                           .arg(shown(text), QString::number(least), QString::number(most)));
    }
    return count;
}

} // namespace jobfit
