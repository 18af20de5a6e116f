#pragma once

#include "core/plan/fix.h"
#include "core/script/sbatch_option.h"

// Reads a script's directives as sbatch does, keeping where each one stands, so that it can be changed in place.

namespace jobfit {

/// A stretch of a script's text.
struct Span {
    qsizetype offset = 0;
    qsizetype length = 0;

    [[nodiscard]] qsizetype end() const { return offset + length; }
    [[nodiscard]] TextEdit replacedBy(const QString& text) const { return {offset, length, text}; }
};

struct ScriptLine {
    /// Without its line end.
    QStringView text;
    qsizetype offset = 0;
    /// From 1.
    int number = 0;
    /// With its line end.
    Span whole;
};

QList<ScriptLine> linesOf(QStringView script);

/// One argument, as sbatch splits a directive.
struct DirectiveWord {
    /// With quotes and escapes resolved.
    QString text;
    Span span;
    int line = 0;
    /// The characters that were neither quoted nor escaped, and those that were not escaped.
    QString unquoted{};
    QString unescaped{};
};

struct Directive {
    const OptionSpec* spec = nullptr;
    /// Set for an option that jobfit reasons about.
    std::optional<SbatchOption> option;
    /// The word that names it, and the one that holds its value, which may be the same.
    DirectiveWord name;
    DirectiveWord valueWord;
    QString value{};
    /// Which part of a heterogeneous job it describes.
    int component = 0;
    /// Its name is cut short in a way that only Slurm 22.05 finds unique.
    bool isAmbiguousLater = false;

    [[nodiscard]] int line() const { return name.line; }
    /// Both words, if they are on one line.
    [[nodiscard]] Span span() const;
};

/// Something that makes sbatch refuse the script.
struct Misreading {
    enum Kind { OpenQuote, Stray, Unknown, Ambiguous, MissingValue, UnwantedValue };
    Kind kind;
    DirectiveWord word;
    /// Of an ambiguous option.
    QStringList candidates{};
};

/// It refers to the script's text, which must outlive it.
struct Directives {
    QStringView script;
    QList<ScriptLine> lines;
    /// Into `lines`: the first command, where sbatch stops reading.
    qsizetype bodyStart = 0;
    QList<DirectiveWord> words;
    QList<Directive> all;
    /// sbatch stops at the first. The reading goes on, so that the others are found too.
    QList<Misreading> misreadings;
    bool isHeterogeneous = false;

    /// The one that counts: the last, in the job's first part. Null if there is none.
    [[nodiscard]] const Directive* find(SbatchOption option) const;
    [[nodiscard]] const Directive* findAny(std::initializer_list<SbatchOption> options) const;
    [[nodiscard]] QString value(SbatchOption option) const;

    /// Gives it another value, keeping the option as it is spelt.
    [[nodiscard]] TextEdit changing(const Directive& directive, const QString& value) const;
    /// Takes its line too, if nothing else but a comment is on it.
    [[nodiscard]] TextEdit removing(const Directive& directive) const;
    /// Adds a line after the last directive of the job's first part.
    [[nodiscard]] TextEdit adding(const QString& line) const;
    /// Changes the option where it is given, and adds it where it is not.
    [[nodiscard]] TextEdit setting(SbatchOption option, const QString& value) const;
};

Directives readDirectives(QStringView script);

} // namespace jobfit
