#include "core/script/directives.h"

#include "core/script/quoting.h"

namespace jobfit {
namespace {

/// C's isspace: a no-break space is no space to sbatch.
bool isSpace(QChar character) {
    return character == ' ' || (character >= u'\t' && character <= u'\r');
}

/// What follows `#SBATCH` on a line that sbatch would read; null for any other line.
QStringView directiveText(QStringView line) {
    for (const QStringView magic : {QStringView(u"#SBATCH"), QStringView(u"#SLURM")}) {
        if (line.startsWith(magic))
            return line.sliced(magic.size());
    }
    return {};
}

bool isCommand(QStringView line) {
    const auto* first = std::ranges::find_if_not(line, isSpace);
    return first != line.end() && *first != '#';
}

/// Reads the word at `at`, and moves past it. Gives the quote that is left open, if one is.
QChar readWord(const ScriptLine& line, qsizetype& at, DirectiveWord& word) {
    QChar quote;
    bool isEscaped = false;
    for (; at < line.text.size() && (!quote.isNull() || !isSpace(line.text[at])); ++at) {
        const QChar next = line.text[at];
        if (std::exchange(isEscaped, false)) {
            word.text += next;
        } else if (next == '\\') {
            isEscaped = true;
        } else if (quote.isNull() ? next == '"' || next == '\'' : next == quote) {
            quote = quote.isNull() ? next : QChar();
        } else if (quote.isNull() && next == '#') {
            break;
        } else {
            word.text += next;
            word.unescaped += next;
            if (quote.isNull())
                word.unquoted += next;
        }
    }
    return quote;
}

void splitLine(const ScriptLine& line, qsizetype at, Directives& header) {
    while (true) {
        while (at < line.text.size() && isSpace(line.text[at]))
            ++at;
        DirectiveWord word{{}, {line.offset + at}, line.number};
        const bool isOpen = !readWord(line, at, word).isNull();
        word.span.length = line.offset + at - word.span.offset;
        if (isOpen)
            header.misreadings.append({Misreading::OpenQuote, word});
        // An empty word, even a quoted one, ends the line.
        if (word.text.isEmpty())
            return;
        header.words << word;
    }
}

/// As getopt_long does, over the words of all the directives together.
class OptionReader {
public:
    explicit OptionReader(Directives& header) : m_header(header) {}

    void read() {
        bool areOptionsOver = false;
        while (m_next < m_header.words.size()) {
            const DirectiveWord& word = m_header.words.at(m_next++);
            if (isSeparator(word)) {
                m_header.isHeterogeneous = true;
                ++m_component;
                areOptionsOver = false;
            } else if (areOptionsOver || !word.text.startsWith('-') || word.text.size() == 1) {
                m_header.misreadings.append({Misreading::Stray, word});
            } else if (word.text == u"--") {
                areOptionsOver = true;
            } else if (word.text.startsWith(u"--")) {
                readLong(word);
            } else {
                readShort(word);
            }
        }
    }

private:
    static bool isSeparator(const DirectiveWord& word) {
        return word.text.compare(u"hetjob", Qt::CaseInsensitive) == 0 ||
               word.text.compare(u"packjob", Qt::CaseInsensitive) == 0;
    }

    void add(const OptionSpec& spec, const DirectiveWord& word, const std::optional<QString>& attached,
             bool isAmbiguousLater = false) {
        const QString name = spec.name == u"tasks-per-node" ? "ntasks-per-node" : spec.name.toString();
        Directive directive{
            &spec,           enumFromId<SbatchOption>(name), word, word, attached.value_or(QString()), m_component,
            isAmbiguousLater};
        if (!attached && spec.needsValue()) {
            if (m_next == m_header.words.size() || isSeparator(m_header.words.at(m_next))) {
                m_header.misreadings.append({Misreading::MissingValue, word});
                return;
            }
            directive.valueWord = m_header.words.at(m_next++);
            directive.value = directive.valueWord.text;
        }
        m_header.all << directive;
    }

    /// The value that stands beside an option which was not understood is no second mistake.
    void refuse(Misreading misreading) {
        const DirectiveWord next = m_header.words.value(m_next);
        if (next.line == misreading.word.line && !next.text.startsWith('-') && !misreading.word.text.contains('='))
            ++m_next;
        m_header.misreadings << std::move(misreading);
    }

    void readLong(const DirectiveWord& word) {
        const qsizetype equals = word.text.indexOf('=');
        const QStringView name = QStringView(word.text).left(equals).sliced(2);
        QList<const OptionSpec*> matches;
        QStringList names;
        for (const OptionSpec& spec : sbatchOptions()) {
            if (spec.name == name) {
                matches = {&spec};
                break;
            }
            if (spec.name.startsWith(name)) {
                matches << &spec;
                names << spec.name.toString();
            }
        }
        const bool isShared = matches.size() > 1;
        if (isShared)
            matches.removeIf([](const OptionSpec* spec) { return !spec->since.isEmpty(); });
        if (matches.size() != 1)
            refuse({isShared ? Misreading::Ambiguous : Misreading::Unknown, word, names});
        else if (equals >= 0 && matches.first()->kind == ValueKind::None)
            m_header.misreadings.append({Misreading::UnwantedValue, word});
        else
            add(*matches.first(), word, equals < 0 ? std::nullopt : std::optional(word.text.mid(equals + 1)), isShared);
    }

    void readShort(const DirectiveWord& word) {
        const std::span<const OptionSpec> options = sbatchOptions();
        for (qsizetype at = 1; at < word.text.size(); ++at) {
            const char letter = word.text[at].toLatin1();
            const auto spec = std::ranges::find(options, letter, &OptionSpec::letter);
            if (letter == 0 || spec == options.end())
                return refuse({Misreading::Unknown, word});
            const bool takesRest = spec->kind != ValueKind::None && at + 1 < word.text.size();
            add(*spec, word, takesRest ? std::optional(word.text.mid(at + 1)) : std::nullopt);
            if (takesRest)
                return;
        }
    }

    Directives& m_header;
    qsizetype m_next = 0;
    int m_component = 0;
};

} // namespace

QList<ScriptLine> linesOf(QStringView script) {
    QList<ScriptLine> lines;
    for (qsizetype start = 0; start < script.size();) {
        const qsizetype feed = script.indexOf('\n', start);
        const qsizetype next = feed < 0 ? script.size() : feed + 1;
        QStringView text = script.sliced(start, (feed < 0 ? next : feed) - start);
        if (text.endsWith('\r'))
            text.chop(1);
        lines.append({text, start, static_cast<int>(lines.size()) + 1, {start, next - start}});
        start = next;
    }
    return lines;
}

Directives readDirectives(QStringView script) {
    Directives header;
    header.script = script;
    header.lines = linesOf(script);
    for (const ScriptLine& line : std::as_const(header.lines)) {
        // sbatch refuses a byte-order mark outright. It is no reason to overlook the directives too.
        const QStringView text =
            line.text.sliced(line.number == 1 && line.text.startsWith(QChar::ByteOrderMark) ? 1 : 0);
        if (const QStringView rest = directiveText(text); !rest.isNull())
            splitLine(line, line.text.size() - rest.size(), header);
        else if (isCommand(text))
            break;
        ++header.bodyStart;
    }
    OptionReader(header).read();
    return header;
}

Span Directive::span() const {
    return {name.span.offset, (valueWord.line == name.line ? valueWord : name).span.end() - name.span.offset};
}

const Directive* Directives::findAny(std::initializer_list<SbatchOption> options) const {
    const auto found = std::ranges::find_last_if(all, [&](const Directive& directive) {
        return directive.component == 0 && directive.option && std::ranges::contains(options, *directive.option);
    });
    return found.empty() ? nullptr : &found.front();
}

const Directive* Directives::find(SbatchOption option) const {
    return findAny({option});
}

QString Directives::value(SbatchOption option) const {
    const Directive* directive = find(option);
    return directive != nullptr ? directive->value : QString();
}

TextEdit Directives::changing(const Directive& directive, const QString& value) const {
    const DirectiveWord& word = directive.valueWord;
    return word.span.replacedBy(word.text.chopped(directive.value.size()) + directiveWord(value));
}

TextEdit Directives::removing(const Directive& directive) const {
    const ScriptLine& line = lines.at(directive.line() - 1);
    const Span span = directive.span();
    const QStringView before = directiveText(line.text.first(span.offset - line.offset));
    const QStringView after = line.text.sliced(span.end() - line.offset).trimmed();
    if (before.trimmed().isEmpty() && (after.isEmpty() || after.startsWith('#')))
        return line.whole.replacedBy({});
    const bool hasSpace = after.startsWith('-');
    return {span.offset, span.length + (hasSpace ? 1 : 0)};
}

TextEdit Directives::adding(const QString& line) const {
    qsizetype after = script.startsWith(u"#!") || script.startsWith(u"\uFEFF#!") ? 1 : 0;
    for (const Directive& directive : all) {
        if (directive.component == 0)
            after = directive.valueWord.line;
    }
    const qsizetype offset = after == 0 ? 0 : lines.at(after - 1).whole.end();
    const bool lacksFeed = offset > 0 && script[offset - 1] != '\n';
    return {offset, 0, lacksFeed ? '\n' + line : line + '\n'};
}

TextEdit Directives::setting(SbatchOption option, const QString& value) const {
    const Directive* given = find(option);
    return given != nullptr ? changing(*given, value) : adding(directive(option, value));
}

} // namespace jobfit
