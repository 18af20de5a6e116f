#pragma once

#include <QList>
#include <QStringList>

#include <algorithm>

namespace jobfit {

/// The first item whose `member` is `text`, or null.
template <class Item>
const Item* findBy(const QList<Item>& items, QString Item::* member, const QString& text,
                   Qt::CaseSensitivity sensitivity = Qt::CaseSensitive) {
    const auto found =
        std::ranges::find_if(items, [&](const Item& item) { return (item.*member).compare(text, sensitivity) == 0; });
    return found == items.end() ? nullptr : &*found;
}

/// Each item's `member`, in order, without blanks and repeats.
template <class Item>
QStringList listOf(const QList<Item>& items, QString Item::* member) {
    QStringList texts;
    for (const Item& item : items)
        texts << item.*member;
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts;
}

} // namespace jobfit
