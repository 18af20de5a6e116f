#include "ui/exports.h"

#include "core/base/translation.h"
#include "core/script/worksheet.h"
#include "ui/theme.h"
#include "ui/widgets/script_view.h"
#include "ui/widgets/tier_chart.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextTable>

namespace jobfit::ui {
namespace {

/// A `pre` element.
QString highlighted(const QString& script) {
    ScriptView view;
    view.setScript(script);
    view.setPalette(paletteOf(false));
    QString html = R"(<pre style="white-space:pre-wrap">)";
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        const QString text = block.text();
        int done = 0;
        for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
            html += text.mid(done, range.start - done).toHtmlEscaped() +
                    QString(R"(<span style="color:%1%2">%3</span>)")
                        .arg(range.format.foreground().color().name(),
                             range.format.fontWeight() > QFont::Normal ? ";font-weight:bold" : "",
                             text.mid(range.start, range.length).toHtmlEscaped());
            done = range.start + range.length;
        }
        html += text.mid(done).toHtmlEscaped() + (block.next().isValid() ? "\n" : "");
    }
    return html + "</pre>";
}

QImage chartImage(const Planner& planner, int width) {
    constexpr int sharpness = 3;
    const Sizing& sizing = planner.sizing();
    TierChart chart;
    chart.setPalette(paletteOf(false));
    chart.setAttribute(Qt::WA_DontShowOnScreen);
    chart.setFixedWidth(width);
    chart.setBars(tierBars(sizing, planner.plan(), chartedTiers(sizing), decidingResource(sizing)));
    chart.show();
    QCoreApplication::sendPostedEvents();
    QImage image(chart.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(Qt::white);
    chart.QWidget::render(&image);
    return image;
}

void addHeading(QTextCursor& cursor, const QString& title, bool startsPage) {
    QTextBlockFormat block;
    block.setTopMargin(18);
    block.setBottomMargin(6);
    if (startsPage)
        block.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    QTextCharFormat letters;
    letters.setFont(scaled(cursor.document()->defaultFont(), 1.35, true));
    cursor.insertBlock(block, letters);
    cursor.insertText(title);
    cursor.insertBlock({}, {});
}

} // namespace

void restyleTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (table == nullptr)
            continue;
        QTextTableFormat format = table->format();
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(6);
        format.setTopMargin(10);
        format.setBottomMargin(10);
        table->setFormat(format);
        for (int index = 0; index < table->rows() * table->columns(); ++index) {
            QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
            QTextCharFormat shade = cell.format();
            shade.setBackground(cell.row() % 2 == 1 ? QColor(128, 140, 160, 28) : QColor(Qt::transparent));
            cell.setFormat(shade);
        }
    }
}

QString scriptHtml(const QString& script, const QString& title) {
    return QString("<!DOCTYPE html>\n<html>\n<head><meta charset=\"utf-8\"><title>%1</title></head>\n"
                   "<body style=\"background:#fff;color:#1c2330;margin:2em\">\n%2\n</body>\n</html>\n")
        .arg(title.toHtmlEscaped(), highlighted(script));
}

QByteArray worksheetPdf(const Planner& planner) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&bytes);
        pdf.setCreator("jobfit");
        pdf.setTitle(planner.plan().job.name);
        pdf.setPageSize(QPageSize(QPageSize::A4));
        pdf.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
        // The document's margins and images are in a screen's pixels.
        pdf.setResolution(96);
        QTextDocument document;
        document.documentLayout()->setPaintDevice(&pdf);
        QFont font = document.defaultFont();
        font.setPointSizeF(9);
        document.setDefaultFont(font);
        document.setPageSize(QSizeF(pdf.width(), pdf.height()));
        document.setMarkdown(writeWorksheet(planner.plan(), planner.sizing(), planner.cluster()));
        restyleTables(document);
        QTextCursor cursor(&document);
        cursor.movePosition(QTextCursor::End);
        if (planner.sizing().chosen) {
            addHeading(cursor, chartTitle(planner.sizing()), false);
            cursor.insertImage(chartImage(planner, pdf.width() - 12));
        }
        if (const QString script = planner.script(); !script.isEmpty()) {
            addHeading(cursor, Tr::tr("The script"), true);
            cursor.insertHtml(R"(<div style="font-size:8pt">)" + highlighted(script) + "</div>");
        }
        document.print(&pdf);
    }
    return bytes.data();
}

} // namespace jobfit::ui
