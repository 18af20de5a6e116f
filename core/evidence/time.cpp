#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

#include <QRegularExpression>

namespace jobfit::evidence {
namespace {

/// GNU time, with -v or without, and the shell's own.
class TimeReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        const QStringView key = line.key;
        // These come before the figures, and after a signal the exit status reads 0.
        if (line.has(u"command terminated by signal") || line.has(u"command exited with non-zero status")) {
            finish();
            m_run.outcome = Outcome::Stopped;
        } else if (key == u"command being timed") {
            if (m_run.elapsed || m_run.ram)
                finish();
            m_name =
                between(line.value, u"\"")
                    .chopped(line.value.size() > 1 && line.value.endsWith('"') && line.value.startsWith('"') ? 1 : 0)
                    .toString();
        } else if (key == u"user time (seconds)" || key == u"system time (seconds)") {
            addCpuTime(line.value);
        } else if (key.startsWith(u"elapsed (wall clock) time")) {
            m_run.elapsed = clockIn(line.value);
        } else if (key == u"maximum resident set size (kbytes)") {
            m_run.ram = std::max(m_run.ram, sizeIn(line.value, kibibyte));
        } else if (key == u"exit status" && (m_run.elapsed || m_run.ram)) {
            if (line.value != u"0")
                m_run.outcome = Outcome::Stopped;
            finish();
        } else if (line.has(u"maxresident)k")) {
            takeShortForm(line.text);
        } else {
            takeShellForm(line.lower);
        }
        return false;
    }

    void finish() override {
        // The kernel reports the largest single process, not the sum.
        const bool isParallel = m_run.cpuTime && m_run.elapsed && *m_run.cpuTime / *m_run.elapsed > 1.2;
        m_run.doubts.setFlag(Doubt::OneProcess, isParallel && m_run.ram);
        findings().add(QLatin1String("time"), m_name, m_run);
        m_run = {};
        m_name.clear();
    }

private:
    void addCpuTime(QStringView text) {
        if (const std::optional<Duration> time = spanIn(text, second))
            m_run.cpuTime = m_run.cpuTime.value_or(Duration()) + *time;
    }

    void takeShortForm(QStringView text) {
        static const QRegularExpression form(
            R"((?<![\d.,])([\d.,]++)user ([\d.,]++)system ([\d:.,]++)elapsed [^(]{0,20}\(\S{0,60} (\d++)maxresident)");
        const QRegularExpressionMatch match = form.match(text.toString());
        addCpuTime(match.captured(1));
        addCpuTime(match.captured(2));
        m_run.elapsed = clockIn(match.captured(3));
        m_run.ram = sizeIn(match.captured(4), kibibyte);
        finish();
    }

    /// `real 1m2.500s`, `user …` and `sys …`, which count only together.
    void takeShellForm(QStringView text) {
        const QStringView word = text.size() < 30 ? firstWord(text) : QStringView();
        if (word == u"real") {
            m_shellElapsed = spanIn(text.mid(word.size()), second);
        } else if (m_shellElapsed && (word == u"user" || word == u"sys")) {
            addCpuTime(text.mid(word.size()));
            if (word == u"sys") {
                m_run.elapsed = std::exchange(m_shellElapsed, std::nullopt);
                finish();
            }
        } else {
            m_shellElapsed.reset();
        }
    }

    Observation m_run;
    QString m_name;
    std::optional<Duration> m_shellElapsed;
};

} // namespace

ReaderPointer timeReader(Findings& findings) {
    return std::make_unique<TimeReader>(findings);
}

} // namespace jobfit::evidence
