#include "core/evidence/reading.h"

#include "core/base/quantity_parser.h"
#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/evidence/description.h"
#include "core/evidence/reader.h"
#include "core/evidence/record.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

namespace jobfit {
namespace {

using namespace evidence;

constexpr qint64 chunkBytes = qint64{256} * 1024;
constexpr qsizetype longestLine = qsizetype{64} * 1024;

/// Hands each line to the readers.
class Dispatcher {
public:
    explicit Dispatcher(Findings& findings) {
        for (const auto make : {sacctTableReader, sacctJsonReader, seffReader, jobstatsReader, paceReader, timeReader,
                                nvidiaTableReader, nvidiaSamplesReader, cudaErrorReader, failureReader, snakemakeReader,
                                nextflowReader, duReader, recordReader})
            m_readers.push_back(make(findings));
    }

    /// Takes the whole lines of `text`, and gives the length of those. A progress bar ends its lines with CR alone.
    qsizetype takeLines(QStringView text) {
        qsizetype start = 0;
        while (true) {
            const QStringView window = text.mid(start, longestLine);
            const qsizetype feed = window.indexOf(u'\n');
            const qsizetype carriage = (feed < 0 ? window : window.left(feed)).indexOf(u'\r');
            const qsizetype end = carriage >= 0 ? carriage : feed;
            if (end < 0 && window.size() < longestLine)
                return start;
            take(end < 0 ? window : window.left(end));
            start += end < 0 ? window.size() : end + 1;
        }
    }

    void take(QStringView raw) {
        if (raw.isEmpty() || (m_tableReader != nullptr && m_tableReader->takeRow(raw)))
            return;
        static const QRegularExpression colors("\x1b\\[[0-9;]*[A-Za-z]");
        const QString plain = raw.contains(u'\x1b') ? raw.toString().remove(colors) : QString();
        Line line;
        line.raw = plain.isEmpty() ? raw : plain;
        line.text = line.raw.trimmed();
        // srun --label puts its task's number before each line.
        if (const auto* end = std::ranges::find_if_not(line.text, [](QChar next) { return next.isDigit(); });
            end != line.text.begin() && QStringView(end, line.text.end()).startsWith(u": "))
            line.text = QStringView(end + 1, line.text.end()).trimmed();
        if (line.text.isEmpty())
            return;
        // Letter for letter, so that a place in one is a place in the other.
        m_lower.resize(line.text.size());
        std::ranges::transform(line.text, m_lower.data(), [](QChar letter) {
            return letter >= 'A' && letter <= 'Z' ? QChar(letter.unicode() + ('a' - 'A')) : letter;
        });
        line.lower = m_lower;
        for (qsizetype colon = line.text.indexOf(u':'); colon >= 0 && colon + 1 < line.text.size();
             colon = line.text.indexOf(u':', colon + 1)) {
            if (line.text[colon + 1].isSpace()) {
                line.key = line.lower.left(colon);
                line.value = line.text.mid(colon + 1).trimmed();
                break;
            }
        }
        for (const ReaderPointer& reader : m_readers) {
            if (reader->see(line))
                m_tableReader = reader.get();
        }
    }

    void finish() {
        for (const ReaderPointer& reader : m_readers)
            reader->finish();
    }

private:
    std::vector<ReaderPointer> m_readers;
    Reader* m_tableReader = nullptr;
    QString m_lower;
};

Error tooLarge(const QString& origin) {
    return {
        Tr::tr("Is larger than %1, the limit for evidence. Its end usually has what matters. Run: tail -n 100000 FILE")
            .arg(displayText(largestEvidence)),
        origin};
}

/// Hands over all of `input`, and adds its size to `total`.
Result<void> feed(Dispatcher& dispatcher, QIODevice& input, Bytes& total, const QString& origin,
                  const ReadProgress& progress) {
    if (Bytes(input.size()) > largestEvidence)
        return failure(tooLarge(origin));
    QByteArray chunk = input.read(chunkBytes);
    QStringDecoder decoder(QStringConverter::encodingForData(chunk).value_or(QStringConverter::Utf8));
    QString pending;
    for (; !chunk.isEmpty(); chunk = input.read(chunkBytes)) {
        // Web pages and mail turn spaces into no-break ones.
        pending += QString(decoder(chunk)).replace(QChar::Nbsp, u' ');
        // A log can have a hole where a node crashed, but no text starts with many NULs.
        if (total.isZero() && QStringView(pending).left(1024).count(QChar::Null) > 3)
            return failure(
                {Tr::tr("Is not text. If it is a spreadsheet, save it as CSV; if compressed, unpack it."), origin});
        total = total + Bytes(chunk.size());
        if (total > largestEvidence)
            return failure(tooLarge(origin));
        pending.remove(0, dispatcher.takeLines(pending));
        if (progress && !progress(total))
            return failure({Tr::tr("Reading was cancelled."), origin});
    }
    dispatcher.take(pending);
    return {};
}

/// `feedAll` takes the dispatcher and the running total.
Result<QList<Usage>> readAll(const QString& origin, const std::function<Result<void>(Dispatcher&, Bytes&)>& feedAll) {
    Findings findings;
    Dispatcher dispatcher(findings);
    Bytes total;
    return feedAll(dispatcher, total).and_then([&] {
        if (total.isZero())
            findings.complain(Tr::tr("It is empty."), sacctCommand());
        dispatcher.finish();
        return findings.usages(origin);
    });
}

} // namespace

Result<QList<Usage>> readEvidence(QIODevice& input, const QString& origin, const ReadProgress& progress) {
    return readAll(
        origin, [&](Dispatcher& dispatcher, Bytes& total) { return feed(dispatcher, input, total, origin, progress); });
}

QStringList filesOfSameRun(const QString& path) {
    const QString stem = path.section('.', 0, -2);
    bool isNumbered = false;
    const int own = path.section('.', -1).toInt(&isNumbered);
    QFile file(path);
    // A pipe can be read only once.
    if (!isNumbered || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {path};
    const QJsonObject first = QJsonDocument::fromJson(file.readLine(longestLine)).object();
    const int nodes =
        first.contains(record::formatKey) ? std::min(record::headerIn(first).nodes.value_or(1), mostNodes) : 1;
    QStringList paths;
    for (int node = 0; node < nodes && own < nodes; ++node) {
        if (const QString other = stem + '.' + QString::number(node); QFileInfo(other).isFile())
            paths << other;
    }
    return paths.contains(path) ? paths : QStringList{path};
}

Result<QList<Usage>> readEvidenceFile(const QString& path, const ReadProgress& progress) {
    const QStringList paths = filesOfSameRun(path);
    const QString origin = QFileInfo(paths.size() > 1 ? path.section('.', 0, -2) : path).fileName();
    return readAll(origin, [&](Dispatcher& dispatcher, Bytes& total) -> Result<void> {
        for (const QString& one : paths) {
            QFile file(one);
            if (!file.open(QIODevice::ReadOnly))
                return failure({Tr::tr("Cannot be read: %1.").arg(file.errorString()), one});
            if (Result<void> fed = feed(dispatcher, file, total, origin, progress); !fed)
                return fed;
        }
        return {};
    });
}

Result<QList<Usage>> readEvidenceText(const QString& text, const QString& origin, const ReadProgress& progress) {
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readEvidence(buffer, origin, progress);
}

Result<void> requireFigures(const QList<Usage>& usages) {
    if (usages.isEmpty() || std::ranges::any_of(usages, &Usage::hasFigures))
        return {};
    const Usage& failed = usages.last();
    QString command = sacctCommand(failed.part);
    if (failed.run.outcome == Outcome::OutOfVram)
        command = nvidiaSmiCommand();
    else if (failed.run.outcome == Outcome::OutOfStorage)
        command = "du -sh FOLDER";
    return failure({Tr::tr("%1 But this gives no amount. Run: %2").arg(failureInWords(failed.run.outcome), command),
                    failed.origin});
}

} // namespace jobfit
