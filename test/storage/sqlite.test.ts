import { storageContract } from './contract.js';
import { scratchFolder, usePrograms } from './programs.js';

storageContract(scratchFolder, usePrograms());
