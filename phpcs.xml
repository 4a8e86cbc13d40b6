<?xml version="1.0"?>
<ruleset name="wsframe">
    <arg name="extensions" value="php,inc/php,phpt/php"/>
    <rule ref="PSR12">
        <!-- A script declares its helpers and then runs. -->
        <exclude name="PSR1.Files.SideEffects"/>
    </rule>
    <!-- The PHP in a phpt file is one section among others. -->
    <rule ref="PSR12.Files.FileHeader"><exclude-pattern>*.phpt</exclude-pattern></rule>
    <rule ref="PSR12.Files.OpenTag"><exclude-pattern>*.phpt</exclude-pattern></rule>
    <rule ref="PSR1.Classes.ClassDeclaration"><exclude-pattern>*.phpt</exclude-pattern></rule>
    <rule ref="Generic.Files.LineLength"><exclude-pattern>*.phpt</exclude-pattern></rule>
    <!-- The stub follows php-src's layout for stubs: one file, and empty bodies on one line. -->
    <exclude-pattern>*.stub.php</exclude-pattern>
</ruleset>
