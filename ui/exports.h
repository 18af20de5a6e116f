#pragma once

#include "core/planner/planner.h"

class QTextDocument;

// What is handed to other people. It is always light, as paper is.

namespace jobfit::ui {

/// A page that stands alone, with the script highlighted.
QString scriptHtml(const QString& script, const QString& title);

/// The worksheet, the chart and the script.
QByteArray worksheetPdf(const Planner& planner);

/// Qt draws Markdown's tables cramped, with doubled borders.
void restyleTables(QTextDocument& document);

} // namespace jobfit::ui
