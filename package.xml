<?xml version="1.0" encoding="UTF-8"?>
<package xmlns="http://pear.php.net/dtd/package-2.0" xmlns:tasks="http://pear.php.net/dtd/tasks-1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" version="2.0" xsi:schemaLocation="http://pear.php.net/dtd/package-2.0 http://pear.php.net/dtd/package-2.0.xsd">
 <name>wsframe</name>
 <channel>pecl.php.net</channel>
 <summary>The WebSocket protocol at native speed</summary>
 <description>RFC 6455 and RFC 7692 with no I/O: frames, the opening handshake and permessage-deflate, for any event loop.</description>
 <lead>
  <name>The wsframe authors</name>
  <user>wsframe</user>
  <email>wsframe@example.invalid</email>
  <active>yes</active>
 </lead>
 <date>2027-01-04</date>
 <version>
  <release>0.1.0</release>
  <api>0.1.0</api>
 </version>
 <stability>
  <release>beta</release>
  <api>beta</api>
 </stability>
 <license uri="https://opensource.org/license/mit" filesource="LICENSE">MIT</license>
 <notes>See CHANGELOG.md.</notes>
 <contents>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.2.0</min>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
  </required>
 </dependencies>
 <providesextension>wsframe</providesextension>
 <extsrcrelease/>
</package>
