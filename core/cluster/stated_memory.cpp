#include "core/cluster/stated_memory.h"

#include "core/base/data_files.h"
#include "core/base/quantity_parser.h"
#include "core/base/text_file.h"
#include "core/base/toml_writer.h"

#include <QDir>

namespace jobfit {
namespace {

constexpr const char* subfolder = "gpu-memory";

} // namespace

QMap<QString, Bytes> statedGpuMemory(const QString& clusterId) {
    QMap<QString, QString> answers;
    if (Result<TomlReader> file = TomlReader::open(dataFiles(subfolder).value(clusterId)))
        file->field("tiers", answers);
    QMap<QString, Bytes> sizes;
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        if (const Bytes size = parseSize(answer.value(), gibibyte).value_or(Bytes()); size >= gibibyte)
            sizes[answer.key()] = size;
    }
    return sizes;
}

Result<void> writeStatedGpuMemory(const QString& clusterId, const QMap<QString, Bytes>& sizes) {
    QMap<QString, QString> answers;
    for (auto size = sizes.begin(); size != sizes.end(); ++size)
        answers[size.key()] = exactText(size.value());
    TomlWriter file;
    file.field("tiers", answers);
    const QDir folder(dataFolders().first() + '/' + subfolder);
    folder.mkpath(".");
    return writeTextFile(folder.filePath(clusterId + ".toml"), file.text());
}

} // namespace jobfit
