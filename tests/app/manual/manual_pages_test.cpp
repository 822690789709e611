#include "app/exporters/exporter_table.h"
#include "core/formats/presets.h"
#include "core/generate/shapes/shape.h"
#include "core/rules/check_table.h"
#include "tests/support/manual.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace undercroft {

class ManualPagesTest : public QObject {
    Q_OBJECT

    static QStringList sorted(QStringList names)
    {
        names.sort();
        return names;
    }

    /// The pages and pictures that a page refers to, by their paths in the checkout, each with its #anchor.
    static QStringList linksOf(const QString& page)
    {
        QStringList links;
        for (const QString& target : captures(pageText(page), R"([^[]\]\((?!https?:)([^)]+)\))"))
            links << (target.startsWith(u'#') ? page + target : QDir::cleanPath(page + "/../" + target));
        return links;
    }

    /// As git hosts make them from the headings.
    static QStringList anchorsOf(const QString& page)
    {
        QStringList anchors;
        for (const QString& heading : captures(pageText(page), "^#+ (.*)$"))
            anchors << heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(u' ', u'-');
        return anchors;
    }

    /// What the first column of a table has in backticks, sorted.
    static QStringList namesIn(const QString& page, const QString& heading)
    {
        QStringList names;
        for (const QStringList& row : tableRows(pageText(page), heading))
            names << captures(row[0], "`([^`]+)`");
        return sorted(names);
    }

private slots:
    void everyLinkLeadsSomewhere()
    {
        for (const QString& page : manualPages()) {
            for (const QString& link : linksOf(page)) {
                const QString file = link.section(u'#', 0, 0);
                const QString anchor = link.section(u'#', 1);
                QVERIFY2(QFileInfo::exists(sourcePath(file)) &&
                             (anchor.isEmpty() || anchorsOf(file).contains(anchor)),
                         qPrintable(page + " links to " + link));
            }
        }
    }

    void theReadmeListsEveryPageAndEveryPictureIsShown()
    {
        QStringList shown;
        for (const QString& page : manualPages()) {
            QVERIFY2(!page.startsWith("docs/") || linksOf("README.md").contains(page), qPrintable(page));
            shown << linksOf(page).filter("docs/images/");
        }
        shown.removeDuplicates();
        QCOMPARE(sorted(shown).replaceInStrings("docs/images/", ""),
                 sorted(QDir(sourcePath("docs/images")).entryList(QDir::Files)));
    }

    void everyPathAndSuiteThatIsNamedExists()
    {
        QStringList suites;
        for (QDirIterator files(sourcePath("tests"), {"*_test.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            suites << files.nextFileInfo().baseName();
        int paths = 0;
        for (const QString& page : manualPages()) {
            const QString text = pageText(page);
            for (const QString& path :
                 captures(text, R"((?:^|`)((?:core|ui|app|tests|scripts|resources|docs)/[\w./-]*))")) {
                ++paths;
                // A header and its source go by their stem, and so does a test in CTest.
                const QStringList spellings{path, path + ".h", path + ".cpp", "tests/" + path + "_test.cpp"};
                QVERIFY2(
                    std::ranges::any_of(
                        spellings, [](const QString& each) { return QFileInfo::exists(sourcePath(each)); }),
                    qPrintable(page + " names " + path));
            }
            for (const QString& suite : captures(text, R"(\b([a-z_]+_test)\b)"))
                QVERIFY2(suites.contains(suite), qPrintable(page + " names " + suite));
        }
        QVERIFY(paths > 0);
    }

    void everyShapeAndPresetHasItsRowAndPicture()
    {
        QStringList shapes;
        QStringList presets;
        QStringList pictures;
        for (const Shape& shape : shapeTable()) {
            shapes << shape.name.text();
            pictures << "docs/images/shape-" + shape.name.text() + ".png";
        }
        for (const Preset& preset : builtInPresets()) {
            presets << preset.name;
            pictures << "docs/images/preset-" + preset.name + ".png";
        }
        QCOMPARE(namesIn("docs/generators.md", "Shape"), sorted(shapes));
        QCOMPARE(namesIn("docs/generators.md", "Preset"), sorted(presets));
        QCOMPARE(linksOf("docs/generators.md").filter("docs/images/"), pictures);
    }

    void everyRecipeValueHasItsRowAndDefault()
    {
        QStringList documented;
        for (const QStringList& row : tableRows(pageText("docs/generators.md"), "Value"))
            documented << QString(row[0] + u'=' + (row[1] == "none" ? "" : row[1])).remove(u'`');
        QStringList real;
        for (const Parameter<Recipe>& parameter : Recipe::parameters())
            real << parameter.spec.name + u'=' + parameterText(parameter.get(Recipe()));
        QCOMPARE(sorted(documented), sorted(real));
    }

    void everyCheckHasItsRowAndSeverity()
    {
        QStringList documented;
        for (const QStringList& row : tableRows(pageText("docs/checks.md"), "Code")) {
            for (const QString& code : captures(row[0], "`([^`]+)`"))
                documented << code + u' ' + row[1];
        }
#define UNDERCROFT_WORDS(code, name, severity, find) QString(name " " #severity).toLower(),
        QCOMPARE(sorted(documented), sorted({UNDERCROFT_CHECKS(UNDERCROFT_WORDS)}));
#undef UNDERCROFT_WORDS
    }

    void everyExportFormatHasItsRow()
    {
        QStringList formats;
        for (const Exporter& exporter : exporterTable())
            formats << exporter.name;
        QCOMPARE(namesIn("docs/exporting.md", "Format"), sorted(formats));
    }
};

UNDERCROFT_SUITE(ManualPagesTest)

} // namespace undercroft

#include "manual_pages_test.moc"
