#include "app/games/memory/decks/ListFormatForm.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Label.h"
#include "core/sheets/Separator.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace recre::memory {

ListFormatForm::ListFormatForm()
    : m_separator(new Choice<std::optional<QString>>), m_typedSeparator(new QLineEdit), m_encoding(new Choice<QString>),
      m_columns{new ComboBox, new ComboBox}, m_header(new QCheckBox(tr("En-tête")))
{
    m_separator->setAccessibleName(tr("Séparateur"));
    m_typedSeparator->setAccessibleName(tr("Autre séparateur"));
    m_encoding->setAccessibleName(tr("Encodage"));
    m_columns[0]->setAccessibleName(tr("Une carte"));
    m_columns[1]->setAccessibleName(tr("L’autre"));
    m_header->setToolTip(tr("La première ligne donne le nom des colonnes."));
    fillLists();
    arrange();

    connect(m_separator, &QComboBox::activated, this, &ListFormatForm::chooseSeparator);
    connect(m_typedSeparator, &QLineEdit::textEdited, this, &ListFormatForm::chooseSeparator);
    connect(m_encoding, &QComboBox::activated, this, [this] {
        m_choices.form.encoding = m_encoding->value();
        emit chosen(m_choices);
    });
    for (const ComboBox* column : m_columns) {
        connect(column, &QComboBox::activated, this, [this] {
            m_choices.columns = {m_columns[0]->currentData().toInt(), m_columns[1]->currentData().toInt()};
            emit chosen(m_choices);
        });
    }
    connect(m_header, &QCheckBox::clicked, this, [this](bool hasHeader) {
        m_choices.hasHeader = hasHeader;
        emit chosen(m_choices);
    });
}

void ListFormatForm::display(const ListSource& source)
{
    const ListReading& reading = source.reading;
    m_choices = source.choices;
    const auto offer = [this](QWidget* field, bool isOffered) {
        field->setVisible(isOffered);
        m_labels[field]->setVisible(isOffered);
    };
    offer(m_separator, reading.form.separator.has_value());
    offer(m_encoding, reading.form.encoding && !source.isPasted());
    displaySeparator(reading.form.separator.value_or(QString()));
    m_encoding->setValue(reading.form.encoding.value_or(QString()));
    m_header->setChecked(reading.hasHeader);
    for (ComboBox* box : m_columns) {
        box->clear();
        for (const auto& [column, label] : reading.columnLabels.asKeyValueRange())
            box->addItem(tr("colonne %1 : %2").arg(column + 1).arg(label), column);
        box->setCurrentIndex(box->findData(box == m_columns[0] ? reading.columns.left : reading.columns.right));
    }
}

QWidgetList ListFormatForm::fields() const
{
    return {m_separator, m_typedSeparator, m_encoding, m_columns[0], m_columns[1], m_header};
}

void ListFormatForm::fillLists()
{
    for (const sheets::Separator& separator : sheets::Separator::usual())
        m_separator->add(separator.name, separator.text);
    m_separator->add(tr("aucun"), QString())->add(tr("autre…"), std::nullopt);

    for (const char* unicode : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
        m_encoding->add(unicode, unicode);
    m_encoding->add("Windows-1252", "windows-1252")
        ->add("Mac Roman", "macintosh")
        ->add("MS-DOS 850", "IBM850")
        ->add("ISO-8859-15", "ISO-8859-15")
        ->add(tr("Europe centrale"), "windows-1250")
        ->add(tr("cyrillique"), "windows-1251")
        ->add(tr("grec"), "windows-1253")
        ->add(tr("arabe"), "windows-1256")
        ->add(tr("chinois"), "GB18030")
        ->add(tr("japonais"), "Shift_JIS");
}

void ListFormatForm::arrange()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    setSpacing(grid, 0.5);
    const auto place = [&](QComboBox* box, int row, int column) {
        // A long first cell must not widen the dialog.
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(4);
        auto* label = new Label(TextRole::Body, box->accessibleName());
        label->setWordWrap(false);
        m_labels[box] = label;
        grid->addWidget(label, row, column);
        grid->addWidget(box, row, column + 1);
        grid->setColumnStretch(column + 1, 1);
    };
    place(m_separator, 0, 0);
    grid->addWidget(m_typedSeparator, 0, 2);
    place(m_encoding, 0, 3);
    place(m_columns[0], 1, 0);
    place(m_columns[1], 1, 3);
    grid->addWidget(m_header, 1, 5);
    setEms(m_typedSeparator, &QWidget::setFixedWidth, 3.5);
}

void ListFormatForm::displaySeparator(const QString& separator)
{
    const bool isBeingTyped = m_typedSeparator->hasFocus() && m_typedSeparator->text() == separator;
    m_separator->setValue(std::nullopt);
    if (!isBeingTyped) {
        m_separator->setValue(separator);
        m_typedSeparator->setText(m_separator->value() ? QString() : separator);
    }
    m_typedSeparator->setVisible(!m_separator->value());
}

void ListFormatForm::chooseSeparator()
{
    if (!m_separator->value()) {
        m_typedSeparator->show();
        m_typedSeparator->setFocus();
    }
    // A new separator gives different columns, so they are guessed again.
    emit chosen({.form = {m_separator->value().value_or(m_typedSeparator->text()), m_choices.form.encoding}});
}

} // namespace recre::memory
