#include "core/base/text_file.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace jobfit {

Result<QString> readTextFile(const QString& path, Bytes limit, QStringConverter::Flags flags) {
    if (path.isEmpty())
        return failure(Tr::tr("No file is named."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure({Tr::tr("Cannot be read: %1.").arg(file.errorString()), path});
    const QByteArray bytes = file.read((file.size() > 0 ? std::min(file.size(), limit.count()) : limit.count()) + 1);
    if (bytes.size() > limit.count())
        return failure(tooLargeForItsKind(path, limit));
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8), flags);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return failure({Tr::tr("Is not UTF-8 text. Save it as UTF-8 and try again."), path});
    return text;
}

Error tooLargeForItsKind(const QString& path, Bytes limit) {
    return {Tr::tr("Is larger than %1, the limit for this kind of file.").arg(displayText(limit)), path};
}

QString readTextStart(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read((kibibyte * 64).count()) : QByteArray();
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

Result<void> writeTextFile(const QString& path, const QString& text) {
    return writeBytes(path, text.toUtf8());
}

Result<void> writeBytes(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4's commit does not notice that its own flush has failed, and would leave an empty file on a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return failure({Tr::tr("Cannot be written: %1.").arg(file.errorString()), path});
    return {};
}

} // namespace jobfit
