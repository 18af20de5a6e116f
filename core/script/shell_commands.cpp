#include "core/script/shell_commands.h"

#include <algorithm>

namespace jobfit {
namespace {

bool isAny(QStringView word, std::initializer_list<QStringView> choices) {
    return std::ranges::contains(choices, word);
}

bool isAssignment(QStringView word) {
    const qsizetype equals = word.indexOf('=');
    const auto isInName = [](QChar next) { return next.isLetterOrNumber() || next == '_' || next == '+'; };
    return equals > 0 && std::ranges::all_of(word.first(equals), isInName);
}

class Scanner {
public:
    explicit Scanner(const Directives& header) : m_text(header.script) {
        const bool hasBody = header.bodyStart < header.lines.size();
        m_at = hasBody ? header.lines.at(header.bodyStart).offset : m_text.size();
        m_line = static_cast<int>(header.bodyStart) + 1;
    }

    ShellBody scan() {
        while (m_at < m_text.size())
            step();
        finish(ShellCommand::Plain);
        return m_body;
    }

private:
    [[nodiscard]] bool sees(QStringView token) const { return m_text.sliced(m_at).startsWith(token); }
    [[nodiscard]] qsizetype lineEnd() const {
        const qsizetype feed = m_text.indexOf('\n', m_at);
        return feed < 0 ? m_text.size() : feed;
    }
    bool takes(QStringView token) {
        const bool isThere = sees(token);
        m_at += isThere ? token.size() : 0;
        return isThere;
    }

    void step() {
        if (takes(u" ") || takes(u"\t") || takes(u"\r"))
            return;
        if (takes(u"\\\n") || takes(u"\\\r\n")) {
            ++m_line;
        } else if (sees(u"#")) {
            m_at = lineEnd();
        } else if (takes(u"\n")) {
            finish(ShellCommand::Plain);
            ++m_line;
            skipHereDocuments();
        } else if (!takesOperator()) {
            readWord();
        }
    }

    bool takesOperator() {
        if (takes(u"&&")) {
            finish(ShellCommand::And);
        } else if (takes(u"||")) {
            finish(ShellCommand::Or);
        } else if (takes(u"|&") || takes(u"|")) {
            finish(ShellCommand::Pipe);
        } else if (!sees(u"&>") && takes(u"&")) {
            finish(ShellCommand::Background);
        } else if (takes(u"()")) {
            // A function's name is not a call of it.
            m_command.words.clear();
        } else if (takes(u";")) {
            finish(ShellCommand::Plain);
        } else if (!sees(u"((") && takes(u"(")) {
            finish(ShellCommand::Plain);
            ++m_subshells;
        } else if (takes(u")")) {
            // Without its opening one, it ends a pattern of `case`.
            if (m_subshells == 0 && m_command.words.value(0).text != u"case")
                m_command.words.clear();
            finish(ShellCommand::Plain);
            m_subshells = std::max(0, m_subshells - 1);
        } else {
            return false;
        }
        return true;
    }

    /// Moves past one character of a word, keeping track of what is open.
    void advance(QString& closers) {
        const QChar next = m_text[m_at++];
        const QChar closer = closers.isEmpty() ? QChar() : closers.back();
        if (next == '\n')
            m_body.textLines << ++m_line;
        if (next == closer) {
            closers.chop(1);
        } else if (closer == '\'') {
            return;
        } else if (next == '\\' && m_at < m_text.size()) {
            m_line += m_text[m_at++] == '\n' ? 1 : 0;
        } else if (next == '$' && (sees(u"(") || sees(u"{"))) {
            closers += m_text[m_at++] == '(' ? ')' : '}';
        } else if (next == '`' || (closer != '"' && (next == '"' || next == '\''))) {
            closers += next;
        } else if (next == '(' && closer != '"' && closer != '}') {
            closers += ')';
        }
    }

    [[nodiscard]] bool endsWord(qsizetype start) const {
        const QChar next = m_text[m_at];
        const QChar before = m_at > start ? m_text[m_at - 1] : QChar();
        if (next == '&')
            return m_at > start && before != '>' && before != '<';
        if (next == '(')
            return m_at > start && !QStringView(u"=<>@!+*?").contains(before);
        return QStringView(u" \t\r\n;|)").contains(next) && m_at > start;
    }

    void readWord() {
        const qsizetype start = m_at;
        if (m_command.words.isEmpty())
            m_command.line = m_line;
        QString closers;
        while (m_at < m_text.size() && (!closers.isEmpty() || !endsWord(start)))
            advance(closers);
        const ShellWord word{m_text.sliced(start, m_at - start), start};
        noteHereDocument(word);
        m_command.words << word;
        m_command.lastLine = m_line;
    }

    void noteHereDocument(const ShellWord& word) {
        QString delimiter;
        const qsizetype mark = word.text.indexOf(u"<<");
        const auto isQuoting = [](QChar next) { return QStringView(u"\"'($").contains(next); };
        if (std::exchange(m_awaitsDelimiter, false)) {
            delimiter = word.plain();
        } else if (mark >= 0 && !word.text.contains(u"<<<") && std::ranges::none_of(word.text.first(mark), isQuoting)) {
            delimiter = word.plain().mid(mark + 2).section('>', 0, 0);
            delimiter.remove(0, delimiter.startsWith('-') ? 1 : 0);
            m_awaitsDelimiter = delimiter.isEmpty();
        }
        if (!delimiter.isEmpty())
            m_delimiters << delimiter.remove('\\');
    }

    void skipHereDocuments() {
        while (!m_delimiters.isEmpty() && m_at < m_text.size()) {
            const QStringView line = m_text.sliced(m_at, lineEnd() - m_at);
            if (line.trimmed() == m_delimiters.first())
                m_delimiters.removeFirst();
            m_body.code.append(line).append('\n');
            m_body.textLines << m_line++;
            m_at = std::min(m_at + line.size() + 1, m_text.size());
        }
    }

    void findProgram() {
        ShellCommand& command = m_command;
        for (; command.programIndex < command.words.size(); ++command.programIndex) {
            const QStringView word = command.words.at(command.programIndex).text;
            if (isAny(word, {u"for", u"case", u"select", u"function"})) {
                m_blocks += word == u"function" ? (command.words.last().text == u"{" ? 1 : 0) : 1;
                command.programIndex = command.words.size();
                return;
            }
            if (isAny(word, {u"if", u"while", u"until", u"{"})) {
                ++m_blocks;
            } else if (isAny(word, {u"fi", u"done", u"esac", u"}"})) {
                m_blocks = std::max(0, m_blocks - 1);
                command.programIndex = command.words.size();
                return;
            } else if (!isAssignment(word) &&
                       !isAny(word, {u"then", u"else", u"elif", u"do", u"!", u"time", u"nohup", u"env", u"command"})) {
                command.program = command.words.at(command.programIndex).plain().section('/', -1);
                return;
            }
        }
    }

    void finish(ShellCommand::Ending ending) {
        if (m_command.words.isEmpty()) {
            // The operator follows a subshell.
            if (ending != ShellCommand::Plain && !m_body.commands.isEmpty())
                m_body.commands.last().ending = ending;
            return;
        }
        findProgram();
        m_command.ending = ending;
        m_command.depth = m_blocks + m_subshells;
        QString text;
        for (const ShellWord& word : std::as_const(m_command.words))
            text.append(word.text).append(' ');
        const bool isMessage = isAny(m_command.program, {u"echo", u"printf"}) && ending != ShellCommand::Pipe &&
                               !text.contains(u" >") && !text.contains(u"PIPESTATUS");
        if (!isMessage)
            m_body.code.append(text).back() = '\n';
        m_body.commands << std::exchange(m_command, {});
    }

    QStringView m_text;
    qsizetype m_at = 0;
    int m_line = 0;
    int m_blocks = 0;
    int m_subshells = 0;
    QStringList m_delimiters;
    bool m_awaitsDelimiter = false;
    ShellCommand m_command;
    ShellBody m_body;
};

} // namespace

QStringList ShellCommand::operands() const {
    QStringList plain;
    bool isTarget = false;
    for (const ShellWord& word : arguments()) {
        const bool redirects = word.text.left(2).contains('>') || word.text.startsWith('<');
        if (!std::exchange(isTarget, redirects && QStringView(u"<>").contains(word.text.back())) && !redirects)
            plain << word.plain();
    }
    return plain;
}

ShellBody readShell(const Directives& header) {
    return Scanner(header).scan();
}

} // namespace jobfit
