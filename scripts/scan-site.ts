import { scanSite } from './site-scanner.js';

const [directory, base] = process.argv.slice(2);
if (directory === undefined) {
  console.error('Usage: npm run scan-site -- DIRECTORY [BASE]');
  process.exit(2);
}
const { pageCount, linkCount, faults } = scanSite(directory, base);
for (const fault of faults) console.log(fault);
console.log(`${pageCount} pages, ${linkCount} internal links, ${faults.length} faults.`);
process.exitCode = faults.length > 0 || pageCount === 0 ? 1 : 0;
