#include "core/base/translation.h"
#include "core/evidence/fields.h"
#include "core/evidence/reader.h"
#include "core/evidence/slurm_job.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace jobfit::evidence {
namespace {

/// Without its white space. A job of ten thousand steps is about this long.
constexpr qsizetype longestJob = qsizetype{32} << 20;

/// A bare number up to 22.05, and an object with `set` and `number` after.
double numberOf(const QJsonValue& value) {
    return value.isObject() ? (value["set"].toBool(true) ? value["number"].toDouble() : 0) : value.toDouble();
}

/// A string up to 23.02, and a list after.
QString wordOf(const QJsonValue& value) {
    return value.isArray() ? value[0].toString() : value.toString();
}

std::optional<int> countOf(double number) {
    return number >= 1 && number < 1e8 ? std::optional(static_cast<int>(number)) : std::nullopt;
}

template <class Amount>
std::optional<Amount> positive(double count, Amount unit) {
    // Slurm's "no value" is near the top of 64 bits.
    return count > 0 && count < 1e16 ? std::optional(amountOf<Amount>(count * static_cast<double>(unit.count())))
                                     : std::nullopt;
}

double tresOf(const QJsonValue& list, const char* type, const char* name = nullptr) {
    for (const auto& entry : list.toArray()) {
        const QJsonObject tres = entry.toObject();
        if (tres["type"] == QLatin1String(type) && (name == nullptr || tres["name"] == QLatin1String(name)))
            return numberOf(tres["count"]);
    }
    return 0;
}

SlurmRecord recordOf(const QJsonValue& record, const QJsonValue& state) {
    const QJsonValue time = record["time"];
    const QJsonValue allocated = record["tres"]["allocated"];
    // Of a step, "requested" holds what it read and held; "consumed" what it wrote.
    const QJsonValue used = record["tres"]["requested"];
    SlurmRecord found;
    found.outcome = outcomeOfState(wordOf(state));
    found.start = positive(numberOf(time["start"]), second);
    found.elapsed = positive(numberOf(time["elapsed"]), second);
    found.cpuTime =
        positive(numberOf(time["total"]["seconds"]) + numberOf(time["total"]["microseconds"]) / 1e6, second);
    found.cores = countOf(tresOf(allocated, "cpu"));
    found.nodes = countOf(std::max(tresOf(allocated, "node"), numberOf(record["nodes"]["count"])));
    found.tasks = countOf(numberOf(record["tasks"]["count"]));
    found.gpus = countOf(tresOf(allocated, "gres", "gpu"));
    found.memory = positive(tresOf(allocated, "mem"), mebibyte);
    found.largestRam = positive(tresOf(used["max"], "mem"), Bytes(1));
    found.totalRam = positive(tresOf(used["total"], "mem"), Bytes(1));
    found.largestVram = positive(tresOf(used["max"], "gres", "gpumem"), Bytes(1));
    return found;
}

/// Cuts the list of jobs out of the stream and parses one job at a time, so that memory does not grow with the file.
class SacctJsonReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        static const QRegularExpression listStart(R"("jobs"\s*:\s*\[)");
        const QRegularExpressionMatch match =
            line.has(u"\"jobs\"") ? listStart.match(line.raw.toString()) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return false;
        m_isInList = m_hasList = true;
        takeRow(line.raw.mid(match.capturedEnd()));
        return true;
    }

    bool takeRow(QStringView raw) override {
        if (!m_isInList)
            return false;
        for (const QChar character : raw) {
            if (!m_isInString && character.unicode() <= ' ')
                continue;
            if (m_depth == 0 && character != '{') {
                m_isInList = character == ',';
                if (!m_isInList)
                    break;
                continue;
            }
            if (m_job.size() < longestJob)
                m_job += character;
            follow(character);
        }
        return true;
    }

    void finish() override {
        if (m_isInList) {
            findings().doubtAll(Doubt::RowsSkipped);
            findings().complain(Tr::tr("Its JSON is cut off."), sacctCommand());
        } else if (m_hasList) {
            findings().complain(Tr::tr("Its JSON has no job that has used anything."), sacctCommand());
        }
    }

private:
    void follow(QChar character) {
        if (m_isInString) {
            m_isInString = m_isEscaped || character != '"';
            m_isEscaped = !m_isEscaped && character == '\\';
        } else if (character == '"') {
            m_isInString = true;
        } else if (character == '{') {
            ++m_depth;
        } else if (character == '}' && --m_depth == 0) {
            takeJob(QJsonDocument::fromJson(m_job.toUtf8()).object());
            m_job.resize(0);
        }
    }

    void takeJob(const QJsonValue& record) {
        if (!record["time"].isObject()) {
            findings().doubtAll(Doubt::RowsSkipped);
            return;
        }
        SlurmJob job(recordOf(record, record["state"]["current"]));
        for (const auto& entry : record["steps"].toArray()) {
            const QJsonValue step = entry;
            const QString name = step["step"]["name"].toString();
            job.addStep(recordOf(step, step["state"]), name != "batch" && name != "extern");
        }
        findings().noteJobId(QString::number(numberOf(record["job_id"]), 'f', 0));
        findings().add(QLatin1String("sacct"), record["name"].toString(), job.observation());
    }

    QString m_job;
    qint64 m_depth = 0;
    bool m_hasList = false;
    bool m_isInList = false;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

} // namespace

ReaderPointer sacctJsonReader(Findings& findings) {
    return std::make_unique<SacctJsonReader>(findings);
}

} // namespace jobfit::evidence
