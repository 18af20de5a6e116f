#pragma once

#include "core/script/directives.h"

#include <QSet>

// Splits a script's body into simple commands. It understands quotes, comments and here-documents, and runs nothing.

namespace jobfit {

struct ShellWord {
    /// As written, quotes included.
    QStringView text;
    qsizetype offset = 0;

    [[nodiscard]] Span span() const { return {offset, text.size()}; }
    /// Less its quotes.
    [[nodiscard]] QString plain() const { return text.toString().remove('"').remove('\''); }
};

struct ShellCommand {
    enum Ending { Plain, And, Or, Pipe, Background };

    QList<ShellWord> words;
    int line = 0;
    int lastLine = 0;
    Ending ending = Plain;
    /// How many functions, loops, conditions and groups it is in.
    int depth = 0;
    /// Into `words`: past keywords, assignments and wrappers such as `time`. The size of `words` if there is none.
    qsizetype programIndex = 0;
    /// Without its folder. Empty if the command only assigns, or closes a block.
    QString program{};

    [[nodiscard]] QList<ShellWord> arguments() const { return words.mid(programIndex + 1); }
    /// The arguments, plain, less redirections.
    [[nodiscard]] QStringList operands() const;
};

struct ShellBody {
    QList<ShellCommand> commands;
    /// Everything but the comments, and what only prints a message.
    QString code;
    /// The lines that begin inside a here-document or a quoted string.
    QSet<int> textLines;
};

ShellBody readShell(const Directives& header);

} // namespace jobfit
