#pragma once

#include "core/base/error.h"

#include <QMap>
#include <QStringList>

namespace jobfit {

/// Where profiles, recipes and catalogues are looked for, best first:
/// the user's config folder, the site's, the install prefix, then what is built in.
QStringList dataFolders();

/// The TOML files in `subfolder` of the data folders. Each id, a file name less its suffix, maps to its best file.
QMap<QString, QString> dataFiles(const QString& subfolder);

/// Everything that could be read, and what was wrong with the rest.
template <class Item>
struct Collection {
    QList<Item> items;
    QList<Error> errors;
};

/// Reads every file in `subfolder`. A broken one is reported, and does not hide the others.
template <class Item, class Read>
Collection<Item> readDataFiles(const QString& subfolder, Read read) {
    Collection<Item> collection;
    for (const QString& path : dataFiles(subfolder)) {
        if (const Result<Item> item = read(path))
            collection.items << *item;
        else
            collection.errors << item.error();
    }
    return collection;
}

} // namespace jobfit
