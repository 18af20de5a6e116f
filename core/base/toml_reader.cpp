#include "core/base/toml_reader.h"

#include "core/base/quantity_parser.h"
#include "core/base/text_file.h"
#include "core/base/translation.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <cmath>
#include <deque>

namespace jobfit {
namespace {

QString textOf(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

int lineOf(const toml::source_region& region) {
    return std::max(1, static_cast<int>(region.begin.line));
}

/// A string, number or boolean as the user wrote it, since `cuda = 13` and `cuda = "13"` mean the same.
std::optional<QString> scalarText(const toml::node& node) {
    if (const auto* text = node.as_string())
        return textOf(text->get());
    if (const auto* number = node.as_integer())
        return QString::number(number->get());
    if (const auto* number = node.as_floating_point())
        return QString::number(number->get(), 'f', QLocale::FloatingPointShortest);
    if (const auto* flag = node.as_boolean())
        return flag->get() ? "true" : "false";
    return std::nullopt;
}

std::optional<QStringList> listText(const toml::node& node) {
    if (const std::optional<QString> single = scalarText(node))
        return QStringList{*single};
    if (!node.is_array())
        return std::nullopt;
    QStringList items;
    for (const toml::node& element : *node.as_array()) {
        const std::optional<QString> item = scalarText(element);
        if (!item)
            return std::nullopt;
        items << *item;
    }
    return items;
}

Error syntaxError(const toml::parse_error& fault, const QString& text, const QString& file) {
    const int line = lineOf(fault.source());
    static const QRegularExpression assignment(R"(^\s*([\w.-]+)\s*=\s*(["'\[{]?))");
    const QRegularExpressionMatch match = assignment.match(text.section('\n', line - 1, line - 1));
    QString message = Tr::tr("This is not valid TOML (%1).").arg(textOf(fault.description()));
    if (match.hasMatch() && match.capturedLength(2) == 0)
        message += ' ' + Tr::tr("Text, sizes and times go in straight quotes, like \"38 GB\".");
    return {message, file, line, match.captured(1)};
}

/// Not those on a line that gives a plain key its text, such as a script that a plan holds.
qsizetype dotsOutsideText(QStringView toml) {
    qsizetype dots = 0;
    for (const QStringView line : toml.tokenize(u'\n')) {
        const qsizetype sign = line.indexOf(u" = \"");
        const bool isText =
            sign > 0 && !line.contains(u"\"\"\"") && !line.contains(u"'''") &&
            std::ranges::all_of(line.first(sign), [](QChar next) { return next.isLetter() || next == '_'; });
        dots += isText ? 0 : line.count('.');
    }
    return dots;
}

} // namespace

struct TomlReader::Table {
    const toml::table* values;
    QString prefix;
    std::vector<const char*> askedKeys{};

    const toml::node* ask(const char* key) {
        askedKeys.push_back(key);
        return values->get(key);
    }
};

struct TomlReader::Document {
    QString file;
    toml::table root;
    std::deque<Table> tables;
    std::optional<Error> fault;
};

TomlReader::TomlReader(std::shared_ptr<Document> document, Table* table)
    : m_document(std::move(document)), m_table(table) {}

Result<TomlReader> TomlReader::parse(const QString& text, const QString& file) {
    // toml++ recurses once for each part of a dotted key, so their number must stay far below what a stack holds.
    constexpr qsizetype mostDots = 10'000;
    if (dotsOutsideText(text) > mostDots)
        return failure({Tr::tr("Has more than %1 full stops, the limit for a TOML file.").arg(mostDots), file});
    auto document = std::make_shared<Document>();
    document->file = file;
    try {
        document->root = toml::parse(text.toStdString());
    } catch (const toml::parse_error& fault) {
        return failure(syntaxError(fault, text, file));
    }
    Table* root = &document->tables.emplace_back(Table{&document->root, {}});
    return TomlReader(document, root);
}

Result<TomlReader> TomlReader::open(const QString& path) {
    return readTextFile(path).and_then([&](const QString& text) { return parse(text, path); });
}

bool TomlReader::has(const char* key) const {
    return m_table->values->contains(key);
}

Result<void> TomlReader::checkFormat(const char* key, int newest) {
    int version = newest;
    field(key, version);
    if (version <= newest)
        return {};
    fail(key, Tr::tr("This file is in format %1, and this jobfit reads up to %2. Open it with a newer jobfit.")
                  .arg(version)
                  .arg(newest));
    return failure(*m_document->fault);
}

void TomlReader::field(const char* key, bool& target) {
    const toml::node* node = m_table->ask(key);
    if (node != nullptr && node->is_boolean())
        target = node->as_boolean()->get();
    else if (node != nullptr)
        fail(key, Tr::tr("Write true or false, without quotes."));
}

void TomlReader::field(const char* key, int& target, Range range) {
    amount(key, target, [range](const QString& text) { return parseCount(text, range.least, range.most); });
}

void TomlReader::field(const char* key, double& target) {
    amount(key, target, [](const QString& text) -> Result<double> {
        const double number = text.toDouble();
        if (!std::isfinite(number) || number <= 0)
            return failure(Tr::tr("Write a number above zero."));
        return number;
    });
}

void TomlReader::field(const char* key, QString& target) {
    const toml::node* node = m_table->ask(key);
    if (node == nullptr)
        return;
    if (const std::optional<QString> text = scalarText(*node))
        target = *text;
    else
        fail(key, Tr::tr("Write a single value here."));
}

void TomlReader::field(const char* key, QStringList& target) {
    const toml::node* node = m_table->ask(key);
    if (node == nullptr)
        return;
    if (const std::optional<QStringList> items = listText(*node))
        target = *items;
    else
        fail(key, Tr::tr("Write a list of text, like [\"a\", \"b\"]."));
}

void TomlReader::field(const char* key, QDate& target) {
    const toml::node* node = m_table->ask(key);
    if (node == nullptr)
        return;
    const auto* date = node->as_date();
    target = date != nullptr ? QDate(date->get().year, date->get().month, date->get().day)
                             : QDate::fromString(scalarText(*node).value_or(""), Qt::ISODate);
    if (!target.isValid())
        fail(key, Tr::tr("Write a date like 2027-01-31."));
}

void TomlReader::field(const char* key, Bytes& target) {
    amount(key, target, [](const QString& text) { return parseSize(text); });
}

void TomlReader::field(const char* key, Duration& target) {
    // TOML reads an unquoted 18:00:00 as a time of day.
    if (const auto* clock = m_table->values->get_as<toml::time>(key)) {
        m_table->ask(key);
        target = hour * clock->get().hour + minute * clock->get().minute + second * clock->get().second;
    } else {
        amount(key, target, [](const QString& text) { return parseDuration(text); });
    }
}

void TomlReader::field(const char* key, Cores& target) {
    amount(key, target, parseCores);
}

void TomlReader::field(const char* key, Percent& target) {
    amount(key, target, parsePercent);
}

void TomlReader::field(const char* key, QMap<QString, QString>& target) {
    table(key, [&](TomlReader& entries) {
        for (const auto& entry : *entries.m_table->values) {
            QStringList values;
            entries.field(entry.first.data(), values);
            target.insert(textOf(entry.first.str()), values.join(','));
        }
    });
}

template <class Amount, class Parse>
void TomlReader::amount(const char* key, Amount& target, Parse convert) {
    QString text;
    field(key, text);
    if (!has(key))
        return;
    if (const Result<Amount> parsed = convert(text))
        target = *parsed;
    else
        fail(key, parsed.error().message);
}

QList<TomlReader> TomlReader::children(const char* key, bool isList) {
    QList<TomlReader> readers;
    const auto add = [&](const toml::node& child) {
        Table* table = &m_document->tables.emplace_back(Table{child.as_table(), m_table->prefix + key + '.'});
        readers << TomlReader(m_document, table);
    };
    const toml::node* node = m_table->ask(key);
    if (node == nullptr)
        return readers;
    if (node->is_table())
        add(*node);
    else if (isList && node->is_array_of_tables())
        std::ranges::for_each(*node->as_array(), add);
    else
        fail(key, Tr::tr("Write this as a section, headed %1.").arg(QString(isList ? "[[%1]]" : "[%1]").arg(key)));
    return readers;
}

void TomlReader::fail(const char* key, const QString& message) {
    const toml::node* node = m_table->values->get(key);
    const int line = lineOf(node != nullptr ? node->source() : m_table->values->source());
    if (!m_document->fault)
        m_document->fault = Error{message, m_document->file, line, m_table->prefix + key};
}

void TomlReader::failChoice(const char* key, const QStringList& choices) {
    fail(key, choices.isEmpty() ? Tr::tr("Nothing of this name is defined.")
                                : Tr::tr("Choose from: %1.").arg(choices.join(", ")));
}

void TomlReader::failMissing(const char* key) {
    fail(key, Tr::tr("This key is required."));
}

Result<void> TomlReader::finish() const {
    for (const Table& table : m_document->tables) {
        for (const auto& entry : *table.values) {
            const std::string_view key = entry.first.str();
            if (std::ranges::contains(table.askedKeys, key))
                continue;
            const QStringList known(table.askedKeys.begin(), table.askedKeys.end());
            return failure({Tr::tr("Unknown key. The keys here are: %1.").arg(known.join(", ")), m_document->file,
                            lineOf(entry.first.source()), table.prefix + textOf(key)});
        }
    }
    if (m_document->fault)
        return failure(*m_document->fault);
    return {};
}

} // namespace jobfit
