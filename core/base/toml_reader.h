#pragma once

#include "core/base/enum_ids.h"
#include "core/base/error.h"
#include "core/base/quantity.h"

#include <QDate>
#include <QMap>

#include <memory>

namespace jobfit {

/// The whole numbers a key may hold.
struct Range {
    int least = 1;
    int most = 1'000'000;
};

/// Reads typed values from one table of a TOML file. A key that is absent leaves its target alone.
/// Faults are remembered with their line and key, and `finish` reports one.
class TomlReader {
public:
    static Result<TomlReader> parse(const QString& text, const QString& file);
    static Result<TomlReader> open(const QString& path);

    [[nodiscard]] bool has(const char* key) const;

    /// Fails if the version under `key` is later than `newest`, before that version's keys are called unknown.
    [[nodiscard]] Result<void> checkFormat(const char* key, int newest);

    void field(const char* key, bool& target);
    void field(const char* key, int& target, Range range = {});
    void field(const char* key, double& target);
    void field(const char* key, QString& target);
    void field(const char* key, QStringList& target);
    void field(const char* key, QDate& target);
    void field(const char* key, Bytes& target);
    void field(const char* key, Duration& target);
    void field(const char* key, Cores& target);
    void field(const char* key, Percent& target);
    void field(const char* key, QMap<QString, QString>& target);

    template <class Enum>
        requires std::is_enum_v<Enum>
    void field(const char* key, Enum& target) {
        QString id = idOf(target);
        field(key, id);
        if (const std::optional<Enum> value = enumFromId<Enum>(id))
            target = *value;
        else
            failChoice(key, allIds<Enum>());
    }

    template <class Value, class... Options>
    void field(const char* key, std::optional<Value>& target, Options... options) {
        Value value{};
        field(key, value, options...);
        if (has(key))
            target = value;
    }

    template <class Value, class... Options>
    void required(const char* key, Value& target, Options... options) {
        field(key, target, options...);
        if (!has(key))
            failMissing(key);
    }

    /// To a reader, the same as `field`.
    template <class Value, class... Options>
    void fieldUnless(const Value& /*usual*/, const char* key, Value& target, Options... options) {
        field(key, target, options...);
    }

    /// Calls `describe(reader)` for the table under `key`, if there is one.
    template <class Describe>
    void table(const char* key, const Describe& describe) {
        for (TomlReader& child : children(key, false))
            describe(child);
    }

    /// Appends an item for each `[[key]]`, filled by `describe(reader, item)`.
    template <class Item, class Describe>
    void tables(const char* key, QList<Item>& items, const Describe& describe) {
        for (TomlReader& child : children(key, true)) {
            Item item;
            describe(child, item);
            items << item;
        }
    }

    /// Records a fault that the caller found in the value of `key`.
    void fail(const char* key, const QString& message);

    void failChoice(const char* key, const QStringList& choices);

    /// The first fault, if any. A key that nothing asked for is one: it is most likely a misspelling.
    [[nodiscard]] Result<void> finish() const;

private:
    struct Document;
    struct Table;

    TomlReader(std::shared_ptr<Document> document, Table* table);
    QList<TomlReader> children(const char* key, bool isList);
    void failMissing(const char* key);
    template <class Amount, class Parse>
    void amount(const char* key, Amount& target, Parse convert);

    std::shared_ptr<Document> m_document;
    Table* m_table;
};

} // namespace jobfit
