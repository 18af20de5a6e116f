#include "ui/widgets/diff_dialog.h"

#include "core/base/translation.h"
#include "core/script/text_diff.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace jobfit::ui {
namespace {

QPlainTextEdit* diffView(const QString& diff) {
    auto* view = new QPlainTextEdit;
    view->setObjectName("diff");
    view->setAccessibleName(Tr::tr("The lines that go, marked -, and those that come, marked +"));
    view->setReadOnly(true);
    view->setFont(codeFont());
    view->setTabChangesFocus(true);
    const QPalette& palette = view->palette();
    const Colors colors = colorsOf(palette);
    QTextCursor cursor(view->document());
    for (const QString& line : diff.split('\n', Qt::SkipEmptyParts)) {
        const bool isHeading = line.startsWith('@');
        QTextBlockFormat block;
        if (line.startsWith('+') || line.startsWith('-'))
            block.setBackground(
                mixed(palette.color(QPalette::Base), line.startsWith('+') ? colors.good : colors.error, 0.16));
        QTextCharFormat letters;
        letters.setForeground(palette.color(isHeading ? QPalette::PlaceholderText : QPalette::Text));
        if (!cursor.atStart())
            cursor.insertBlock();
        cursor.setBlockFormat(block);
        cursor.insertText(isHeading ? Tr::tr("From line %1").arg(line.section('-', 1).section(',', 0, 0))
                                    : line.left(1) + ' ' +
                                          line.mid(1).replace(QChar::ByteOrderMark, "<BOM>").replace(QChar::Nbsp, u'␣'),
                          letters);
    }
    view->moveCursor(QTextCursor::Start);
    return view;
}

} // namespace

bool showDifference(QWidget* parent, const QString& title, const QString& before, const QString& after,
                    const QString& action, bool isActionUsual) {
    QDialog dialog(parent);
    dialog.setObjectName("difference");
    dialog.setWindowTitle(QCoreApplication::applicationName());
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(14, 12, 14, 12);
    QLabel* heading = plainLabel(title);
    heading->setFont(scaled(heading->font(), 1.2, true));
    column->addWidget(heading);
    if (before.contains('\r') && !after.contains('\r'))
        column->addWidget(plainLabel(Tr::tr("Every line gets a Unix line end.")));
    const QString diff = unifiedDiff(before, after);
    if (!diff.isEmpty())
        column->addWidget(diffView(diff), 1);
    auto* buttons =
        new QDialogButtonBox(action.isEmpty() || !isActionUsual ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    column->addWidget(buttons);
    QPushButton* taking = action.isEmpty() ? nullptr : buttons->addButton(action, QDialogButtonBox::AcceptRole);
    QPushButton* usual = taking != nullptr && isActionUsual ? taking : buttons->button(QDialogButtonBox::Close);
    usual->setDefault(true);
    usual->setFocus();
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const int lines = static_cast<int>(std::min<qsizetype>(diff.count('\n'), 100));
    dialog.resize(QSize(720, 130 + lines * (dialog.fontMetrics().height() + 2))
                      .boundedTo(parent->window()->size() - QSize(40, 40)));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace jobfit::ui
