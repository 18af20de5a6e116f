#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

#include <QRegularExpression>
#include <QSet>
#include <map>

namespace jobfit::evidence {
namespace {

/// The sizes of folders, none of which is within another.
class Folders {
public:
    void add(QString path, Bytes size) {
        constexpr std::size_t mostFolders = 200'000;
        constexpr qsizetype longestPath = 4096;
        if (path == "total") {
            m_total = std::max(m_total, size);
            return;
        }
        path.truncate(longestPath);
        if (!path.startsWith('/') && path != "." && !path.startsWith("./") && !(path + '/').startsWith("../"))
            path.prepend("./");
        if (!path.endsWith('/'))
            path += '/';
        // As none is within another, only the one before it in order can hold it.
        auto next = m_sizes.upper_bound(path);
        if (next != m_sizes.begin() && path.startsWith(std::prev(next)->first)) {
            std::prev(next)->second = std::max(std::prev(next)->second, size);
            return;
        }
        Bytes within;
        for (; next != m_sizes.end() && next->first.startsWith(path); next = m_sizes.erase(next)) {
            within = within + next->second;
            // du counts a file once, so a folder that is named after a part of it leaves that part out.
            if (m_summarized && m_summarized->remove(next->first))
                size = size + next->second;
        }
        size = std::max(size, within);
        if (m_summarized && m_sizes.size() < mostFolders)
            m_summarized->insert(path);
        if (m_sizes.size() < mostFolders)
            m_sizes.emplace_hint(next, path, size);
        else
            m_untracked = m_untracked + size;
    }

    /// With `isSummary`, its lines are those of its arguments alone.
    void startCommand(bool isSummary) { m_summarized = isSummary ? std::optional(QSet<QString>()) : std::nullopt; }

    [[nodiscard]] Bytes size() const {
        Bytes sum = m_untracked;
        for (const auto& entry : m_sizes)
            sum = sum + entry.second;
        return std::max(sum, m_total);
    }

private:
    std::map<QString, Bytes> m_sizes;
    Bytes m_total;
    Bytes m_untracked;
    std::optional<QSet<QString>> m_summarized;
};

/// du's lines are a size and a name, as are many a log's. One counts if its name is plainly a path, or it has both a
/// unit and a tab; any other only under du's own command, or where the input has nothing else.
class DuReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        static const QRegularExpression command(R"((?:^|[$#%>]\s*)du\s)");
        static const QRegularExpression entry(
            R"re(^"?(\d++(?:[.,]\d++)?+([KMGTPkB]i?B?)?)"?( *\t\s*| +|[;,])"?([^\t]+?)"?$)re");
        if (line.key == u"du") {
            m_doubts |= Doubt::FoldersUnread;
            return false;
        }
        if (line.has(u"du ") && command.match(line.text.toString()).hasMatch()) {
            takeCommand(line.text.sliced(line.lower.indexOf(u"du ")).toString().section('|', 0, 0));
            return false;
        }
        const bool mayBeEntry = (line.text.front().isDigit() || line.text.front() == '"') && line.text.size() < 4200;
        const QRegularExpressionMatch match =
            mayBeEntry ? entry.match(line.text.toString()) : QRegularExpressionMatch();
        if (!match.hasMatch()) {
            m_isUnderCommand = false;
            m_hasOtherLines = true;
            return false;
        }
        const QString path = match.captured(4);
        const bool hasUnit = match.hasCaptured(2);
        const bool hasTab = match.capturedView(3).contains('\t');
        const bool isPath = path == "." || path.startsWith("./") || path.startsWith("../") ||
                            (path.size() > 1 && path[0] == '/' && !path[1].isDigit() && !path[1].isSpace());
        const Bytes size = sizeIn(match.capturedView(1), m_bareUnit).value_or(Bytes());
        if (m_isUnderCommand || isPath || (hasUnit && hasTab) || (path == "total" && !m_sure.size().isZero()))
            m_sure.add(path, size);
        else if ((hasUnit || hasTab) && !path[0].isDigit())
            m_unsure.add(path, size);
        else
            m_hasOtherLines = true;
        return false;
    }

    void finish() override {
        Observation run;
        run.storage = m_sure.size().isZero() && !m_hasOtherLines ? m_unsure.size() : m_sure.size();
        run.doubts = m_doubts;
        findings().add(QLatin1String("du"), {}, run);
    }

private:
    void takeCommand(const QString& text) {
        static const QRegularExpression block(R"(\s(?:-[a-z]*B ?|--block-size[= ])(\d*)(\w*))");
        static const QRegularExpression bytes(R"(\s(-[a-z]*b[a-z]*|--bytes)(\s|$))");
        static const QRegularExpression megabytes(R"(\s-[a-z]*m[a-z]*(\s|$))");
        const QRegularExpressionMatch given = block.match(text);
        m_bareUnit = text.contains(bytes) ? Bytes(1) : text.contains(megabytes) ? mebibyte : kibibyte;
        if (given.hasMatch())
            m_bareUnit = sizeIn((given.capturedLength(1) > 0 ? given.captured(1) : "1") + given.captured(2))
                             .value_or(m_bareUnit);
        static const QRegularExpression summary(R"(\s(-[a-z]*s|--summarize))");
        m_sure.startCommand(text.contains(summary));
        m_isUnderCommand = true;
    }

    Folders m_sure;
    Folders m_unsure;
    Bytes m_bareUnit = kibibyte;
    Doubts m_doubts;
    bool m_isUnderCommand = false;
    bool m_hasOtherLines = false;
};

} // namespace

ReaderPointer duReader(Findings& findings) {
    return std::make_unique<DuReader>(findings);
}

} // namespace jobfit::evidence
