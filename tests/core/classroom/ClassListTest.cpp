#include "core/classroom/ClassList.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

using namespace recre;

namespace {

/// « given/family » for each pupil.
QString splitNamesOf(const ClassList& list)
{
    QStringList names;
    for (const auto& [name, swapped] : list.pupils)
        names << (name.family.isEmpty() ? name.given : name.given + '/' + name.family);
    return names.join('|');
}

} // namespace

class ClassListTest : public QObject {
    Q_OBJECT

private slots:
    void namesAreReadAsTeachersHaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char* text, const char* names) { QTest::newRow(text) << QByteArray(text) << names; };
        row("Léa\r\n\r\n  Jean-Noël  \r\nMarie Charlotte", "Léa|Jean-Noël|Marie Charlotte");
        row("1. Léa\n2) Tom\n- Zoé\n", "Léa|Tom|Zoé");
        row("Léa, Tom, Zoé", "Léa|Tom|Zoé");
        row("Léa, Tom, Zoé,\nAli, Eva", "Léa|Tom|Zoé|Ali|Eva");
        row("Liste des élèves\nDE LA TOUR Marie Anne\nd’ARC Jeanne\nvan DAM Tom\nEffectif : 3",
            "Marie Anne/DE LA TOUR|Jeanne/d’ARC|Tom/van DAM");
        row("Léa de la TOUR\nTom McDONALD\nZoé M.\nAli Blanc", "Léa/de la TOUR|Tom/McDONALD|Zoé/M.|Ali/Blanc");
        row("ROY Tom\nLe Goff Léa", "Tom/ROY|Léa/Le Goff");
        row("ROY,Tom,CP\nMARTIN,Léa,CP\nBLANC,Ali,GS", "Tom/ROY|Léa/MARTIN|Ali/BLANC");
        row("ROY,Tom,Lyon\nMARTIN,Léa,Bron", "Tom/ROY|Léa/MARTIN");
        row("Mes petits;\nROY;Tom\nMARTIN;Léa\nBLANC;Ali", "Tom/ROY|Léa/MARTIN|Ali/BLANC");
        row("ROY;Tom", "Tom/ROY");
        row("1;CE1;M;Tom;ROY\n2;CE1;F;Léa;MARTIN", "Tom/ROY|Léa/MARTIN");
        row("ROY Tom;Mme Roy\nMARTIN Léa;Mme Petit", "Tom/ROY|Léa/MARTIN");
        row("Élèves\nCE2 B\nN°;Nom;Prénom;Né(e) le\n1;Martin;Léa;02/03/2018\nN°;Nom;Prénom;Né(e) le\n2;Roy;Tom;04/05/2018",
            "Léa/Martin|Tom/Roy");
        row("Nom du responsable;Prénom du responsable;Nom de l’élève;Prénom(s) de l’élève\nROY;Paul;ROY;Tom, Louis",
            "Tom/ROY");
        row("Nom de famille*;Nom d’usage;Deuxième prénom;Premier prénom*\nRoy;Blanc;Paul;Tom\nMartin;;;Léa",
            "Tom/Blanc|Léa/Martin");
        row("NOM_ELEVE;PRENOM_ELEVE\nROY;TOM", "TOM/ROY");
        row("Nom Prénom;Sexe\nLE GOFF LÉA;F", "LÉA/LE GOFF");
        row("Élève;Sexe\nMartin, Léa;F\nRoy, Tom;M", "Léa/Martin|Tom/Roy");
        row("Mme Durand\nPAGE Zoé (CE1)\n☐ ROY Tom 02/03/2018\nM’BAYE Léa, Anne\nMoyenne\nPage 1",
            "Zoé/PAGE|Tom/ROY|Léa/M’BAYE");
        row("Léa, Tom et Zoé.", "Léa|Tom|Zoé");
        row("Nom Prénom;;Sexe\nDa Silva;Léa;F\nRoy;Tom;M", "Léa/Da Silva|Tom/Roy");
        row("Élève;Prénom\nRoy;Tom", "Tom/Roy");
        row("Nom;Prénom;NomEleve;PrenomEleve\nRoy;Paul;Blanc;Tom", "Tom/Blanc");
        row("Nom;Prénom;Nom responsable\nRoy;Tom;Roy\nRoy;Tom;Blanc", "Tom/Roy");
        row("Last name,First name\nSmith,Ann", "Ann/Smith");
    }

    void namesAreReadAsTeachersHaveThem()
    {
        QFETCH(const QByteArray, text);
        const ClassList list = ClassList::read(text);
        QTEST(splitNamesOf(list), "names");
        QVERIFY(!list.isOrderGuessed());
    }

    void anOrderThatCannotBeToldCanBeSwapped()
    {
        for (const char* text : {"Martin Léa\nRoy Tom", "1\tMartin\tLéa\t02/03/2018\n2\tRoy\tTom\t04/05/2018"}) {
            ClassList list = ClassList::read(text);
            QCOMPARE(splitNamesOf(list), "Martin/Léa|Roy/Tom");
            list.swapGuessedNames();
            QCOMPARE(splitNamesOf(list), "Léa/Martin|Tom/Roy");
        }
        QCOMPARE(ClassList::read("Adam;Zoé\nBlanc;Ali\nCaron;Tom\nDumas;Eva\nRoy;Léa").fullNames().at(0), "Zoé Adam");
    }

    void whatIsLeftOutIsSaid()
    {
        const ClassList list = ClassList::read("Prénom;Division\nLéa;5e B\n26;\nléa;5e B");
        QCOMPARE(list.className, "5e B");
        QCOMPARE(list.notes.filter("ligne 3").size(), 1);
        QCOMPARE(list.notes.filter("revient").size(), 1);
    }

    void aListWithoutNamesOrPastTheLimitIsRefused()
    {
        VERIFY_REFUSED(ClassList::read("Prénom\n"), "aucun nom");
        VERIFY_REFUSED(ClassList::read(QByteArray("Léa\n").repeated(501)), "500 noms");
    }
};

RECRE_TEST(ClassListTest)
#include "ClassListTest.moc"
