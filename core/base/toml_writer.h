#pragma once

#include "core/base/enum_ids.h"
#include "core/base/quantity_text.h"
#include "core/base/toml_reader.h"

#include <QDate>

namespace jobfit {

/// Writes TOML through the same calls that TomlReader reads it with, so that one description serves both.
/// Empty text, unknown values and empty tables are left out. A table's own keys must come before its sub-tables.
class TomlWriter {
public:
    void field(const char* key, bool value);
    void field(const char* key, int value, Range range = {});
    void field(const char* key, double value);
    void field(const char* key, const QString& value);
    void field(const char* key, const QStringList& values);
    void field(const char* key, QDate value) { field(key, value.toString(Qt::ISODate)); }
    void field(const char* key, Cores value);
    void field(const char* key, Percent value);
    void field(const char* key, Bytes value) { field(key, exactText(value)); }
    void field(const char* key, Duration value) { field(key, exactText(value)); }
    void field(const char* key, const QMap<QString, QString>& values);

    template <class Enum>
        requires std::is_enum_v<Enum>
    void field(const char* key, Enum value) {
        field(key, idOf(value));
    }

    template <class Value, class... Options>
    void field(const char* key, const std::optional<Value>& value, Options... /*options*/) {
        if (value)
            field(key, *value);
    }

    /// Left out where it has its usual value.
    template <class Value, class... Options>
    void fieldUnless(const Value& usual, const char* key, const Value& value, Options... /*options*/) {
        if (value != usual)
            field(key, value);
    }

    template <class Value, class... Options>
    void required(const char* key, const Value& value, Options... /*options*/) {
        field(key, value);
    }

    /// What is written is taken to be right.
    void fail(const char* /*key*/, const QString& /*message*/) {}

    template <class Describe>
    void table(const char* key, const Describe& describe) {
        TomlWriter child(m_prefix + key + '.');
        describe(child);
        if (!child.m_text.isEmpty())
            m_text += "\n[" + m_prefix + key + "]\n" + child.m_text;
    }

    template <class Item, class Describe>
    void tables(const char* key, QList<Item>& items, const Describe& describe) {
        for (Item& item : items) {
            TomlWriter child(m_prefix + key + '.');
            describe(child, item);
            m_text += "\n[[" + m_prefix + key + "]]\n" + child.m_text;
        }
    }

    explicit TomlWriter(QString prefix = {}) : m_prefix(std::move(prefix)) {}
    [[nodiscard]] const QString& text() const { return m_text; }

private:
    void assign(const QString& key, const QString& literal);

    QString m_prefix;
    QString m_text;
};

} // namespace jobfit
