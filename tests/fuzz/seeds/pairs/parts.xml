<workbook><sheet id="a"/><Relationship Id="a" Type="styles" Target="workbook.xml"/><Relationship Type="sharedStrings" Target="workbook.xml"/>
<si><t>a</t></si><numFmt numFmtId="164" formatCode="#,##0.0 &quot;m&quot;"/><xf numFmtId="164"/><xf numFmtId="22"/><xf numFmtId="12"/>
<row r="2"><c r="A2" t="s"><v>0</v></c><c><v>1.5</v></c><c s="1"><v>9</v></c><c s="2"><v>0.5</v></c></row></workbook>
