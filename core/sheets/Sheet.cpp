#include "core/sheets/Sheet.h"

#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"

namespace recre::sheets {

void Workbook::add(Sheet sheet)
{
    constexpr qsizetype maxSize = 12'000'000;
    if (std::ssize(m_sheets) == maxSheets)
        throw UserError(Sheet::tr("le fichier dépasse la limite de %1 feuilles ou tableaux").arg(maxSheets));
    if (m_size += sheet.size; m_size > maxSize)
        throw UserError(Sheet::tr("le fichier contient trop de texte"));
    m_sheets.push_back(std::move(sheet));
}

void Workbook::addHidden(const QString& name)
{
    if (notes.size() < maxSheets)
        notes << Sheet::tr("La feuille « %1 » est masquée : elle est ignorée.").arg(excerpt(cleanWord(name)));
}

QStringList Workbook::names() const
{
    QStringList found;
    for (const Sheet& one : m_sheets)
        found << one.name;
    return found;
}

Sheet Workbook::sheet(int index) const
{
    if (m_sheets.empty())
        throw UserError(Sheet::tr("le fichier ne contient ni texte ni tableau"));
    if (index >= std::ssize(m_sheets))
        throw UserError(Sheet::tr("le fichier n’a pas de feuille ou de tableau numéro %1").arg(index + 1));
    Sheet found = m_sheets.at(index);
    if (!found.refusal.isEmpty())
        throw UserError(found.refusal);
    found.notes = notes + found.notes;
    found.form.encoding = encoding;
    return found;
}

void refuseAsDamaged()
{
    throw UserError(Sheet::tr("le fichier est tronqué ou abîmé"));
}

} // namespace recre::sheets
