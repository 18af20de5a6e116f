#include "ui/pages/bindings.h"

#include "core/base/quantity_parser.h"
#include "core/base/quantity_text.h"
#include "ui/theme.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace jobfit::ui {
namespace {

QSpinBox* spinBox(const QString& name, int least, int most) {
    auto* spin = new QSpinBox;
    spin->setObjectName(name);
    spin->setRange(least, most);
    spin->setFixedSize(spin->fontMetrics().averageCharWidth() * 19, spin->sizeHint().height() + 4);
    return spin;
}

} // namespace

template <class Value>
void Bindings::store(const Access<Value>& access, const Value& value) {
    if (!m_isRefreshing)
        m_planner.edit([&](Plan& plan) { access(plan) = value; });
}

void Bindings::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    Plan plan = m_planner.plan();
    for (const auto& show : m_shows)
        show(plan);
}

QLineEdit* Bindings::line(const QString& name, const QString& example, const Access<QString>& access) {
    QLineEdit* edit = lineEdit(name, example);
    QObject::connect(edit, &QLineEdit::textEdited, edit, [this, access](const QString& text) { store(access, text); });
    watch([=](Plan& plan) {
        if (edit->text() != access(plan))
            edit->setText(access(plan));
    });
    return edit;
}

QLineEdit* Bindings::words(const QString& name, const QString& example, const Access<QStringList>& access) {
    QLineEdit* edit = lineEdit(name, example);
    const auto typed = [edit] { return edit->text().replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts); };
    QObject::connect(edit, &QLineEdit::textEdited, edit, [this, typed, access] { store(access, typed()); });
    watch([=](Plan& plan) {
        if (typed() != access(plan))
            edit->setText(access(plan).join(' '));
    });
    return edit;
}

QPlainTextEdit* Bindings::shell(const QString& name, const QString& example, int lines, const Access<QString>& access) {
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(example);
    edit->setFont(codeFont());
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(edit->fontMetrics().lineSpacing() * lines + 14);
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit,
                     [this, edit, access] { store(access, edit->toPlainText()); });
    watch([=](Plan& plan) {
        if (edit->toPlainText() != access(plan))
            edit->setPlainText(access(plan));
    });
    return edit;
}

QCheckBox* Bindings::check(const QString& name, const QString& label, const Access<bool>& access) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    QObject::connect(box, &QCheckBox::toggled, box, [this, access](bool isOn) { store(access, isOn); });
    watch([=](Plan& plan) { box->setChecked(access(plan)); });
    return box;
}

QSpinBox* Bindings::count(const QString& name, int most, const Access<int>& access) {
    QSpinBox* spin = spinBox(name, 1, most);
    QObject::connect(spin, &QSpinBox::valueChanged, spin, [this, access](int value) { store(access, value); });
    watch([=](Plan& plan) {
        if (spin->value() != access(plan))
            spin->setValue(access(plan));
    });
    return spin;
}

QSpinBox* Bindings::count(const QString& name, int least, int most, const QString& unsetText,
                          const Access<std::optional<int>>& access) {
    QSpinBox* spin = spinBox(name, least - 1, most);
    spin->setSpecialValueText(unsetText);
    QObject::connect(spin, &QSpinBox::valueChanged, spin, [this, access, least](int value) {
        store(access, value < least ? std::nullopt : std::optional(value));
    });
    watch([=](Plan& plan) {
        if (const int value = access(plan).value_or(least - 1); spin->value() != value)
            spin->setValue(value);
    });
    return spin;
}

AmountField* Bindings::size(const QString& name, const QString& example, const Access<std::optional<Bytes>>& access) {
    auto* field = new AmountField(name, example, [this, access](const QString& text) -> Result<QString> {
        if (text.trimmed().isEmpty()) {
            store(access, std::optional<Bytes>());
            return QString();
        }
        return parseSize(text, gibibyte).transform([&](Bytes amount) {
            store(access, std::optional(amount));
            return exactText(amount);
        });
    });
    watch([=](Plan& plan) {
        const std::optional<Bytes> amount = access(plan);
        field->display(amount ? exactText(*amount) : QString(), amount ? displayText(*amount) : QString());
    });
    return field;
}

QComboBox* Bindings::suggestion(const QString& name, const QString& example, const Access<QString>& access,
                                const std::function<QStringList()>& suggestions) {
    QComboBox* combo = choiceBox(name);
    combo->setEditable(true);
    combo->setInsertPolicy(QComboBox::NoInsert);
    combo->setCompleter(nullptr);
    combo->lineEdit()->setPlaceholderText(example);
    QObject::connect(combo, &QComboBox::editTextChanged, combo,
                     [this, access](const QString& text) { store(access, text); });
    watch([=, shown = QStringList()](Plan& plan) mutable {
        if (const QStringList items = suggestions(); items != shown) {
            shown = items;
            combo->clear();
            combo->addItems(QStringList{QString()} + items);
        }
        if (combo->currentText() != access(plan))
            combo->setEditText(access(plan));
    });
    return combo;
}

Fold* Bindings::fold(const QString& title, const QString& name, QLayout* contents,
                     const std::function<bool(const Plan&)>& isInUse) {
    auto* section = new Fold(title, name, contents);
    watch([=](Plan& plan) { section->setInUse(isInUse(plan)); });
    return section;
}

} // namespace jobfit::ui
