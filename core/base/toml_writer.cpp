#include "core/base/toml_writer.h"

#include <QLocale>

#include <toml++/toml.h>

#include <sstream>

namespace jobfit {
namespace {

QString quoted(const QString& text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value(text.toStdString()), toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

} // namespace

void TomlWriter::assign(const QString& key, const QString& literal) {
    m_text += key + " = " + literal + '\n';
}

void TomlWriter::field(const char* key, bool value) {
    assign(key, value ? "true" : "false");
}

void TomlWriter::field(const char* key, int value, Range /*range*/) {
    assign(key, QString::number(value));
}

void TomlWriter::field(const char* key, double value) {
    assign(key, QString::number(value, 'f', QLocale::FloatingPointShortest));
}

void TomlWriter::field(const char* key, const QString& value) {
    if (!value.isEmpty())
        assign(key, quoted(value));
}

void TomlWriter::field(const char* key, const QStringList& values) {
    QStringList items;
    std::ranges::transform(values, std::back_inserter(items), quoted);
    if (!items.isEmpty())
        assign(key, '[' + items.join(", ") + ']');
}

void TomlWriter::field(const char* key, Cores value) {
    assign(key, exactText(value));
}

void TomlWriter::field(const char* key, Percent value) {
    assign(key, exactText(value));
}

void TomlWriter::field(const char* key, const QMap<QString, QString>& values) {
    const auto isBare = [](QChar character) { return (character >= 'a' && character <= 'z') || character == '_'; };
    table(key, [&](TomlWriter& entries) {
        for (auto entry = values.begin(); entry != values.end(); ++entry) {
            const bool needsQuotes = entry.key().isEmpty() || !std::ranges::all_of(entry.key(), isBare);
            entries.assign(needsQuotes ? quoted(entry.key()) : entry.key(), quoted(entry.value()));
        }
    });
}

} // namespace jobfit
