#!/usr/bin/python3
"""Has LibreOffice write the workbooks in this folder. The tests read them, and do not need LibreOffice.

    tools/packages.sh workbooks && tests/rules/files/workbooks/make_workbooks.py

Each cell is typed into Calc as a designer in that locale would type it, so Calc decides what is a number, a
percentage, a flag or a date, and works out the formulas.
"""

import contextlib
import pathlib
import subprocess
import tempfile
import time

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException

FOLDER = pathlib.Path(__file__).resolve().parent
SETTINGS = """<?xml version="1.0"?><oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N"><prop oor:name="ooSetupSystemLocale"><value>{}</value></prop></item>
</oor:items>"""


@contextlib.contextmanager
def calc(locale):
    """A headless LibreOffice with a profile of its own."""
    with tempfile.TemporaryDirectory() as profile:
        pathlib.Path(profile, "user").mkdir()
        pathlib.Path(profile, "user/registrymodifications.xcu").write_text(SETTINGS.format(locale))
        pipe = f"pipe,name={pathlib.Path(profile).name};urp;"
        office = subprocess.Popen(["soffice", "--headless", f"-env:UserInstallation=file://{profile}", f"--accept={pipe}"])
        local = uno.getComponentContext()
        resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
        while True:
            try:
                context = resolver.resolve(f"uno:{pipe}StarOffice.ComponentContext")
                break
            except NoConnectException:
                if office.poll() is not None:
                    raise
                time.sleep(0.2)
        desktop = context.ServiceManager.createInstanceWithContext("com.sun.star.frame.Desktop", context)
        try:
            yield desktop
        finally:
            desktop.terminate()
            office.wait()


def save(desktop, name, sheets, finish=lambda book: None):
    """`sheets` has each sheet's rows, with semicolons between the cells."""
    book = desktop.loadComponentFromURL("private:factory/scalc", "_blank", 0, (PropertyValue(Name="Hidden", Value=True),))
    for place, (title, rows) in enumerate(sheets.items()):
        book.Sheets.insertNewByName(title, place)
        for line, row in enumerate(rows):
            for column, typed in enumerate(row.split(";")):
                book.Sheets[title].getCellByPosition(column, line).FormulaLocal = typed
    finish(book)
    book.storeToURL((FOLDER / name).as_uri(), (PropertyValue(Name="FilterName", Value="Calc MS Excel 2007 XML"),))
    book.close(True)


def save_rules(desktop, name, point, true, captions, titles):
    notes, units, skills, statuses, types = titles

    def finish(book):
        for area in ("A1:G1", "A2:A3", "B2:B3", "C2:C3", "D2:D3", "E2:F2", "G2:G3", "D5:D6"):
            book.Sheets[units].getCellRangeByName(area).merge(True)
        book.Sheets[units].Rows[6].IsVisible = False
        book.Sheets[skills].getCellRangeByName("A2:A3").merge(True)
        seconds = book.NumberFormats.addNew(f'0{point}0"s"', uno.createUnoStruct("com.sun.star.lang.Locale"))
        book.Sheets[skills].getCellRangeByName("D2:D4").NumberFormat = seconds

    save(desktop, name, {
        notes: ["Changes", "2024-03-01;Li;first draft"],
        units: [
            units,
            "unit;health;radius;speed;stats;;skills",
            ";;;;power;armour",
            captions,
            f"法师;500|580|660;0{point}57;5{point}125;50;;flame_strike, mend",
            f"tank;=E5*250;=3/4;;;=0{point}1+0{point}2",
            f"boss;123456789012;2;;-1{point}5",
        ],
        skills: [
            "skill;aim;range;cooldown;autocast;delay;area;damage;damage.type;add_status;heal;note",
            f"flame_strike;point;12;7{point}5;;500ms;circle radius=2{point}5|3;70|110 + 60% * caster.power;fire;;;=1/0",
            ';;;;;1s;="circle radius="&C2/3;;;scorched;;2024-03-01',
            f"mend;;;2;{true};;;;;;1250",
        ],
        statuses: [
            "##var;status;duration;tags;modifiers",
            "##var;;;;speed",
            "##var;;;;percent",
            "##type;string;string;(list#sep=/),string;Modifiers",
            "##group;;c,s;s",
            f";scorched;1{point}5s;burning/slowed;-30%",
            "##;frozen;9s;rooted;-100%",
        ],
        types: ["damage type;resistance", f"fire;12{point}5%"],
    }, finish)


def strike_through(book):
    book.Sheets["法师"].getCellRangeByName("A5:C5").CharStrikeout = 1


with calc("en-US") as english:
    save_rules(english, "english.xlsx", ".", "TRUE", "Name;Hit points;Size;Metres a second",
               ["Notes", "Units", "Skills", "Statuses", "Damage"])
    save(english, "cases.xlsx", {
        "Near": ["shape;target_x;target_y;expect", "circle radius=5;3;=B2+1;hit", "circle radius=5;5.00002;0;miss"],
        "Far": ["shape;target x;target y;body", "circle radius=1;1.125;0;0.125"],
    })
with calc("de-DE") as german:
    save_rules(german, "german.xlsx", ",", "WAHR", "Einheit;Leben;Größe;Tempo",
               ["Notizen", "Einheiten", "Fähigkeiten", "Zustände", "Schaden"])
with calc("zh-CN") as chinese:
    save_rules(chinese, "chinese.xlsx", ".", "TRUE", "单位名称;生命;半径;速度", ["说明", "单位", "技能", "状态", "伤害"])
    save(chinese, "slips.xlsx", {
        "法师": ["unit;health;radius", "a;2024-01-02;1", "b;=1/0;1", "c;100 160 220;1", "d;900;1"],
    }, strike_through)
