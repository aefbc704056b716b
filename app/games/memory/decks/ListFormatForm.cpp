#include "app/games/memory/decks/ListFormatForm.h"

#include "app/kit/theme/EmSizes.h"
#include "core/sheets/Separator.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace recre::memory {

ListFormatForm::ListFormatForm()
    : m_sheet(new ComboBox), m_eachSheet(new Button(tr("Un paquet par feuille…"))),
      m_separator(new Choice<std::optional<QString>>), m_typedSeparator(new QLineEdit), m_encoding(new Choice<QString>),
      m_columns{new ComboBox, new ComboBox}, m_header(new QCheckBox(tr("En-tête"))), m_questionPanel(new Panel),
      m_question(new Label(TextRole::Strong)), m_yes(new Button(tr("Oui")))
{
    m_sheet->setAccessibleName(tr("Feuille"));
    m_separator->setAccessibleName(tr("Séparateur"));
    m_typedSeparator->setAccessibleName(tr("Autre séparateur"));
    m_encoding->setAccessibleName(tr("Encodage"));
    m_columns[0]->setAccessibleName(tr("Une carte"));
    m_columns[1]->setAccessibleName(tr("L’autre"));
    m_header->setToolTip(tr("La première ligne donne le nom des colonnes."));
    fillLists();
    arrange();

    connect(m_sheet, &QComboBox::activated, this,
            [this](int sheet) { emit chosen({.form = m_choices.form, .sheet = sheet}); });
    m_eachSheet->onClick([this] { emit eachSheetRequested(); });
    m_yes->onClick([this] { emit chosen(m_answer); });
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

void ListFormatForm::display(const ListSource& source, bool isAlone)
{
    const ListReading& reading = source.reading;
    m_choices = source.choices;
    if (reading.sheetNames.size() > 1)
        m_choices.sheet = reading.sheet;
    const auto offer = [this](QWidget* field, bool isOffered) {
        field->setVisible(isOffered);
        m_labels[field]->setVisible(isOffered);
    };
    offer(m_sheet, reading.sheetNames.size() > 1);
    offer(m_separator, reading.form.separator.has_value());
    offer(m_encoding, reading.form.encoding && !source.isPasted());
    m_sheet->clear();
    m_sheet->addItems(reading.sheetNames);
    m_sheet->setCurrentIndex(reading.sheet);
    m_eachSheet->setVisible(isAlone && reading.listCount > 1);
    displayQuestion(reading);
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
    return {m_sheet,      m_eachSheet, m_separator, m_typedSeparator, m_encoding, m_columns[0],
            m_columns[1], m_header,    m_yes};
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
    place(m_sheet, 0, 0);
    grid->addWidget(m_eachSheet, 0, 3, 1, 3, Qt::AlignLeft);
    place(m_separator, 1, 0);
    grid->addWidget(m_typedSeparator, 1, 2);
    place(m_encoding, 1, 3);
    place(m_columns[0], 2, 0);
    place(m_columns[1], 2, 3);
    grid->addWidget(m_header, 2, 5);

    auto* row = new QHBoxLayout;
    row->addWidget(m_question, 1);
    row->addWidget(m_yes);
    m_questionPanel->column()->addLayout(row);
    m_questionPanel->setTint(Hue::Gold);
    setMargins(m_questionPanel->column(), {0.8, 0.2, 0.4, 0.45});
    grid->addWidget(m_questionPanel, 3, 0, 1, 6);
    setEms(m_typedSeparator, &QWidget::setFixedWidth, 3.5);
}

void ListFormatForm::displayQuestion(const ListReading& reading)
{
    m_questionPanel->setVisible(reading.question.has_value());
    m_answer = m_choices;
    if (reading.question == ListQuestion::Header) {
        m_question->setText(tr("La première ligne est-elle un en-tête ?"));
        m_answer.hasHeader = true;
    } else if (reading.question == ListQuestion::Columns) {
        m_question->setText(tr("Est-ce que ce sont les bonnes colonnes ? Sinon, changez-les ci-dessus."));
        m_answer.columns = reading.columns;
    } else if (reading.question == ListQuestion::Space) {
        m_question->setText(tr("Chaque ligne a deux mots : faut-il en faire une paire ?"));
        m_answer.form.separator = " ";
    }
    m_yes->setAccessibleDescription(m_question->text());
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
    emit chosen({.form = {m_separator->value().value_or(m_typedSeparator->text()), m_choices.form.encoding},
                 .sheet = m_choices.sheet});
}

} // namespace recre::memory
